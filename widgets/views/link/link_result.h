#pragma once

#include "core/analysis/link/trails.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// A stored linkage result, indexed for its views. For worker threads.
class LinkResult {
public:
    static std::shared_ptr<const LinkResult> of(const Library& library, const EntryInfo& info);
    explicit LinkResult(EntryPtr entry);

    const Table& candidates() const { return m_entry->table("candidates"); }

    /// A person's rows of the candidates, best first. One of the second side has those in which they are the candidate.
    std::vector<Row> candidatesOf(const QString& person) const;
    /// The candidate that selected people stand for: the pair that they are, or else the first one's best. `noCode` if
    /// there is none.
    Row candidateFor(const QStringList& people) const;
    /// The two ids of that candidate. Throws Error if there is none.
    QStringList pairFor(const QStringList& people) const;

    const Table& trails(int side) const { return m_entry->table(side == 0 ? "trails_a" : "trails_b"); }

    std::vector<Sighting> trailOf(int side, const QString& person) const;

private:
    EntryPtr m_entry;
    Clock m_clock;
    std::array<Ragged<Row>, 2> m_candidateRows;
    std::array<Ragged<Row>, 2> m_trailRows;
};

/// A side's data set, or which half it is.
QString sideTitle(const EntryInfo& result, int side);

/// The colour of what only one side has; 2 for what they share.
constexpr Ink sideInk(int side) {
    // The palette's second hue is too near the alert colour, which marks impossible travel.
    return seriesInk(side == 1 ? 3 : side);
}

/// From 0 to 1.
double thresholdIn(const Focus& focus, const EntryInfo& result);

/// A percentage that reaches neither 0 nor 100 by rounding.
QString confidenceText(double confidence);

} // namespace wayglass
