#include "core/learn/matching.h"

#include <cmath>

namespace wayglass {

namespace {

/// Belief propagation over one-to-one matchings, after Williams and Lau. Each vector has a value for each option.
class PairBeliefs {
public:
    PairBeliefs(const Options& options, std::size_t others)
        : m_options(options), m_demand(others), m_claim(options.items.size()), m_belief(options.items.size()) {
        // Beyond this, a sum less one of its terms has no digits left.
        constexpr double greatestLogRatio = 28;
        for (const Option& option : options.items)
            m_ratio.push_back(std::exp(std::min(option.score, greatestLogRatio)));
    }

    /// One round of messages, for the prior odds of any one pair. Returns the expected number of pairs.
    double update(double priorOdds) {
        std::vector<double> demand(m_demand.size());
        double pairs = 0;
        for (std::size_t object = 0; object < m_options.size(); ++object) {
            const std::size_t begin = m_options.offsets[object];
            const std::size_t end = m_options.offsets[object + 1];
            double total = 0;
            for (std::size_t at = begin; at < end; ++at) {
                const double rivals = std::max(0.0, m_demand[m_options.items[at].other] - m_claim[at]);
                total += m_belief[at] = priorOdds * m_ratio[at] / (1 + rivals);
            }
            for (std::size_t at = begin; at < end; ++at) {
                m_claim[at] = priorOdds * m_ratio[at] / (1 + std::max(0.0, total - m_belief[at]));
                demand[m_options.items[at].other] += m_claim[at];
                m_belief[at] /= 1 + total;
            }
            pairs += total / (1 + total);
        }
        m_demand = std::move(demand);
        return pairs;
    }

    /// Messages that go round two look-alike pairs end up sure of the slightly better one. This puts back the chance
    /// that the partners are swapped.
    std::vector<double> beliefsWithSwaps() const {
        std::vector<std::size_t> favourite(m_options.size(), SIZE_MAX);
        std::vector<std::uint32_t> owner(m_demand.size(), unpaired);
        for (std::uint32_t object = 0; object < m_options.size(); ++object)
            for (std::size_t at = m_options.offsets[object]; at < m_options.offsets[object + 1]; ++at)
                if (m_belief[at] > 0.5) {
                    favourite[object] = at;
                    owner[m_options.items[at].other] = object;
                }
        std::vector<double> beliefs = m_belief;
        for (std::uint32_t object = 0; object < m_options.size(); ++object) {
            const std::size_t own = favourite[object];
            if (own == SIZE_MAX)
                continue;
            double total = 0;
            for (std::size_t at = m_options.offsets[object]; at < m_options.offsets[object + 1]; ++at) {
                const std::uint32_t rival = owner[m_options.items[at].other];
                if (rival != unpaired && rival != object) {
                    const double swapped = m_ratio[at] * ratioOf(rival, m_options.items[own].other);
                    const double odds = std::min(1.0, swapped / (m_ratio[own] * m_ratio[favourite[rival]]));
                    beliefs[at] = std::max(beliefs[at], m_belief[own] * odds);
                }
                total += beliefs[at];
            }
            for (std::size_t at = m_options.offsets[object]; at < m_options.offsets[object + 1]; ++at)
                beliefs[at] /= std::max(1.0, total);
        }
        return beliefs;
    }

private:
    double ratioOf(std::uint32_t object, std::uint32_t other) const {
        for (std::size_t at = m_options.offsets[object]; at < m_options.offsets[object + 1]; ++at)
            if (m_options.items[at].other == other)
                return m_ratio[at];
        return 0;
    }

    const Options& m_options;
    /// By object of the second set: the sum of the claims on it.
    std::vector<double> m_demand;
    std::vector<double> m_ratio;
    std::vector<double> m_claim;
    std::vector<double> m_belief;
};

} // namespace

void keepBest(std::vector<Option>& options, std::size_t count) {
    const auto isBetter = [](const Option& a, const Option& b) {
        return std::pair(a.score, b.other) > std::pair(b.score, a.other);
    };
    if (options.size() > count) {
        std::nth_element(options.begin(), options.begin() + count, options.end(), isBetter);
        options.resize(count);
    }
    std::ranges::sort(options, isBetter);
}

std::vector<std::uint32_t> assignPairs(const Options& options, std::size_t others, const Progress& progress) {
    std::vector<std::uint32_t> partners(options.size(), unpaired);
    std::vector<std::uint32_t> owners(others, unpaired);
    std::vector<double> prices(others);
    for (std::uint32_t first = 0; first < options.size(); ++first) {
        progress.check();
        for (std::uint32_t bidder = first; bidder != unpaired;) {
            // Staying alone is worth nothing and is always on offer.
            double best = 0;
            double second = 0;
            std::uint32_t wanted = unpaired;
            for (const Option& option : options[bidder]) {
                const double gain = option.score - prices[option.other];
                second = std::max(second, std::min(gain, best));
                if (gain > best) {
                    best = gain;
                    wanted = option.other;
                }
            }
            partners[bidder] = wanted;
            if (wanted == unpaired)
                break;
            prices[wanted] += best - second + assignmentTolerance;
            std::swap(bidder, owners[wanted]);
        }
    }
    return partners;
}

double inferPairs(Options& options, std::size_t others, const Progress& progress) {
    constexpr int rounds = 40;
    PairBeliefs beliefs(options, others);
    const auto most = double(std::min(options.size(), others));
    double pairs = most / 2;
    for (int round = 0; round < rounds; ++round) {
        progress.advance(double(round) / rounds);
        // Some share is always taken to be alone, or the last two left over would be paired for want of others.
        const double paired = std::min(pairs, 0.95 * most);
        pairs =
            beliefs.update((paired + 0.5) / ((double(options.size()) - paired + 1) * (double(others) - paired + 1)));
    }
    const std::vector<double> probabilities = beliefs.beliefsWithSwaps();
    for (std::size_t at = 0; at < probabilities.size(); ++at)
        options.items[at].score = probabilities[at];
    return std::min(pairs, most);
}

} // namespace wayglass
