#include "core/views/ties/communities.h"

#include "core/learn/graph.h"
#include "core/views/ties/network_numbers.h"

namespace wayglass {

namespace {

/// For each group. Those with hardly a link to others share the last number.
std::vector<int> numberCommunities(const Crowds& groups, const TieResult& result) {
    constexpr std::size_t leastGroups = 8;
    const Entry tables{{}, tabulateCrowds(groups, false, result)};
    const auto& links = companionGroupTables.links;
    std::vector<Edge> edges;
    for (Row row = 0; row < tables[links].rowCount(); ++row)
        if (!tables[links.b].isMissing(row))
            edges.emplace_back(tables[links.a].codes[row], tables[links.b].codes[row], tables[links.pairs][row]);

    const std::size_t count = groups.groups.labels.size();
    const std::vector<int> found = findCommunities(count, edges, 1, 1);
    const Ragged<std::uint32_t> members = groupIndices(count, count, [&](std::size_t group) { return found[group]; });
    std::vector<std::uint32_t> bySize = indicesBelow(count);
    std::ranges::stable_sort(bySize, std::greater(),
                             [&](std::uint32_t community) { return members[community].size(); });
    std::vector<int> numbers(count);
    for (int number = 1; const std::uint32_t community : bySize) {
        for (const std::uint32_t group : members[community])
            numbers[group] = number;
        number += members[community].size() >= leastGroups ? 1 : 0;
    }
    return numbers;
}

} // namespace

Crowds gatherIntoCommunities(const Crowds& groups, int open, const TieResult& result) {
    const std::vector<int> numbers = numberCommunities({groups.groups, indicesBelow(result.peopleCount())}, result);
    Crowds gathered = groups;
    if (open > 0) {
        std::erase_if(gathered.people, [&](Row person) {
            return groups.groups.isMissing(person) || numbers[groups.groups.codes[person]] != open;
        });
        return gathered;
    }
    gathered.groups.labels.clear();
    for (int number = 1, last = std::ranges::max(numbers); number <= last; ++number)
        gathered.groups.labels << QString::number(number);
    gathered.groups.labels.last() += restOfCommunities;
    for (Code& group : gathered.groups.codes)
        group = group == noCode ? noCode : Code(numbers[group] - 1);
    return gathered;
}

} // namespace wayglass
