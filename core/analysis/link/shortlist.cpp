#include "core/analysis/link/shortlist.h"

namespace wayglass {

namespace {

struct Holder {
    std::uint32_t person;
    float weight;
};

/// By term, heaviest first.
Ragged<Holder> invert(const Ragged<Term>& terms, std::size_t vocabulary) {
    const std::vector<std::uint32_t> personOf = ownersOf(terms);
    Ragged<std::uint32_t> byTerm =
        groupIndices(terms.items.size(), vocabulary, [&](std::size_t at) { return terms.items[at].id; });
    Ragged<Holder> index{.offsets = std::move(byTerm.offsets)};
    index.items.reserve(byTerm.items.size());
    for (const std::uint32_t at : byTerm.items)
        index.items.emplace_back(personOf[at], terms.items[at].weight);
    for (std::size_t term = 0; term < vocabulary; ++term)
        std::ranges::sort(index[term], std::greater(),
                          [](const Holder& holder) { return std::pair(holder.weight, holder.person); });
    return index;
}

/// Scratch space for one search after another.
class IndexSearch {
public:
    explicit IndexSearch(std::size_t others) : m_sums(others) {}

    void want(std::span<const Holder> holders, float weight) { m_lists.emplace_back(holders, weight); }

    void appendBest(std::size_t count, std::vector<Option>& best) {
        // Short lists are read whole, and the long ones share what is left.
        std::ranges::stable_sort(m_lists, {}, [](const auto& list) { return list.first.size(); });
        std::size_t budget = 8000 + 24 * m_lists.size();
        std::size_t listsLeft = m_lists.size();
        for (const auto& [holders, weight] : m_lists) {
            const std::size_t read = std::min(holders.size(), budget / listsLeft--);
            budget -= read;
            for (const Holder& holder : holders.first(read)) {
                if (m_sums[holder.person] == 0)
                    m_found.emplace_back(holder.person);
                m_sums[holder.person] += weight * holder.weight;
            }
        }
        for (Option& option : m_found)
            option.score = std::exchange(m_sums[option.other], 0);
        keepBest(m_found, count);
        best.insert(best.end(), m_found.begin(), m_found.end());
        m_found.clear();
        m_lists.clear();
    }

private:
    std::vector<std::pair<std::span<const Holder>, float>> m_lists;
    std::vector<float> m_sums;
    std::vector<Option> m_found;
};

} // namespace

Options searchOtherSide(std::span<const Profiles> profiles, int side, std::size_t count, std::size_t stride,
                        const Progress& progress) {
    std::vector<Ragged<Holder>> indices(profiles.size());
    forEachIndex(profiles.size(), 1, progress.part(0, 0.2), [&](std::size_t aspect) {
        if (profiles[aspect].aspect.cellMetres > 0)
            indices[aspect] = invert(profiles[aspect].terms[1 - side], profiles[aspect].vocabulary);
    });
    const std::array<Ragged<Term>, 2>& any = profiles.front().terms;
    return buildLists<Option>(any[side].size(), 64, progress.part(0.2, 1), [&] {
        return [&, search = IndexSearch(any[1 - side].size())](std::size_t person, std::vector<Option>& best) mutable {
            if (person % stride != 0)
                return;
            for (std::size_t aspect = 0; aspect < profiles.size(); ++aspect)
                if (indices[aspect].size() > 0)
                    for (const Term& term : profiles[aspect].terms[side][person])
                        search.want(indices[aspect][term.id], term.weight);
            search.appendBest(count, best);
        };
    });
}

Options unionOf(const Options& first, const Options& second) {
    Options all;
    for (std::size_t person = 0; person < first.size(); ++person) {
        std::vector<Option> both(first[person].begin(), first[person].end());
        both.insert(both.end(), second[person].begin(), second[person].end());
        std::ranges::stable_sort(both, {}, &Option::other);
        std::ranges::unique_copy(both, std::back_inserter(all.items), {}, &Option::other);
        all.closeList();
    }
    return all;
}

Options shortlistPairs(std::span<const Profiles> profiles, std::size_t count, const Progress& progress) {
    const Options forward = searchOtherSide(profiles, 0, count, 1, progress.part(0, 0.5));
    const Options backward = searchOtherSide(profiles, 1, count, 1, progress.part(0.5, 1));
    const std::vector<std::uint32_t> seekers = ownersOf(backward);
    Ragged<std::uint32_t> bySought =
        groupIndices(seekers.size(), forward.size(), [&](std::size_t at) { return backward.items[at].other; });
    Options turned{.offsets = std::move(bySought.offsets)};
    for (const std::uint32_t at : bySought.items)
        turned.items.emplace_back(seekers[at], backward.items[at].score);
    return unionOf(forward, turned);
}

} // namespace wayglass
