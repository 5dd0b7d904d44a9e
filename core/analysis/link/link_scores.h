#pragma once

#include "core/analysis/link/linking.h"
#include "core/learn/curves.h"

namespace wayglass {

/// The pairs known to be one person. Any other pair counts as wrong.
class KnownPairs {
public:
    /// From a data set of pairs, in either order of columns. Throws Error if none is of people in the data.
    KnownPairs(const Entry& truth, const std::array<QStringList, 2>& people);
    /// The halves of one data set: everybody who is in both.
    explicit KnownPairs(const Sides& halves);

    std::size_t size() const { return m_pairs.size(); }

    bool contains(Code a, Code b) const { return std::ranges::binary_search(m_pairs, std::pair(a, b)); }

private:
    std::vector<std::pair<Code, Code>> m_pairs;
};

/// How well the pairs that reach a threshold agree with the known ones.
struct MatchScore {
    std::size_t matches = 0;
    std::size_t right = 0;
    double precision = 0;
    double recall = 0;
    double f = 0;
};

MatchScore scoreMatches(std::size_t matches, std::size_t right, std::size_t knownPairs);
/// How many matches of these probabilities are wrong on average.
qint64 expectedWrongAmong(std::span<const double> confidences);

struct LinkScore : MatchScore {
    LinkMethod method = LinkMethod::Learned;
    /// The share of known pairs among the first 1, 5 and 10 candidates.
    std::array<double, 3> top{};
    /// Over all one-to-one pairs, as the threshold falls.
    PrecisionRecall curve;
};

LinkScore scoreLinking(const Linking& linking, const KnownPairs& known);

/// The tables `scores` and `precision_recall`.
std::vector<Table> linkScoreTables(const std::vector<LinkScore>& scores);

/// The table `risk`: how many people are recognised across two halves, as they are and with coarser cells and times.
Table riskTable(const Sides& halves, const LinkScore& asRecorded, const LinkSettings& settings,
                const Progress& progress);

} // namespace wayglass
