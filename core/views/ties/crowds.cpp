#include "core/views/ties/crowds.h"

#include <map>
#include <set>

namespace wayglass {

namespace {

struct StatusCell {
    Code group;
    Status status;
    std::int64_t people;
};

struct CrowdLink {
    Code a = noCode;
    Code b = noCode;
    std::int64_t pairs = 0;
    std::set<Row> peopleOfA;
    std::set<Row> peopleOfB;
};

std::vector<CrowdLink> linksBetween(const Crowds& crowds, const TieResult& result) {
    std::vector<bool> isCounted(result.peopleCount());
    for (const Row person : crowds.people)
        isCounted[person] = true;
    const std::vector<Code>& groupOf = crowds.groups.codes;
    std::map<std::pair<Code, Code>, CrowdLink> byEnds;
    for (Row tie = 0; tie < result.tieCount(); ++tie) {
        auto [first, second] = result.endsOf(tie);
        if (!result.areCompanions(tie) || !isCounted[first] || !isCounted[second] || groupOf[first] == groupOf[second])
            continue;
        if (groupOf[first] > groupOf[second])
            std::swap(first, second);
        CrowdLink& link =
            byEnds.try_emplace({groupOf[first], groupOf[second]}, groupOf[first], groupOf[second]).first->second;
        ++link.pairs;
        link.peopleOfA.insert(first);
        link.peopleOfB.insert(second);
    }
    std::vector<CrowdLink> links;
    for (auto& [ends, link] : byEnds)
        links.push_back(std::move(link));
    std::ranges::stable_sort(links, std::greater(), &CrowdLink::pairs);
    return links;
}

template <class Count>
std::vector<Table> tabulate(const CrowdTables<Count>& schemas, const Crowds& crowds, const TieResult& result) {
    std::map<Code, std::array<std::int64_t, 4>> counts;
    for (const Row person : crowds.people)
        ++counts[crowds.groups.codes[person]][int(result.statusOf(person))];
    std::vector<StatusCell> cells;
    std::vector<std::pair<Code, std::int64_t>> totals;
    for (const auto& [group, byStatus] : counts) {
        totals.emplace_back(group, std::reduce(byStatus.begin(), byStatus.end()));
        for (std::size_t status = 0; status < byStatus.size(); ++status)
            cells.emplace_back(group, Status(status), byStatus[status]);
    }
    const std::vector<CrowdLink> between = linksBetween(crowds, result);

    const auto groupColumn = [&](const AttributeField& field, const auto& items, const auto& groupOf) {
        Column groups = makeColumn<ColumnType::Text>(crowds.groups.name, items, groupOf, crowds.groups.labels);
        groups.type = crowds.groups.type;
        return field.copyOf(std::move(groups));
    };
    const auto fewerPeople = [](const CrowdLink& link) {
        return std::min(link.peopleOfA.size(), link.peopleOfB.size());
    };
    const auto& [statuses, sizes, links] = schemas;
    return {statuses.make(groupColumn(statuses.group, cells, &StatusCell::group),
                          statuses.status.from(cells, &StatusCell::status),
                          statuses.people.from(cells, &StatusCell::people)),
            sizes.make(groupColumn(sizes.group, totals, &std::pair<Code, std::int64_t>::first),
                       sizes.people.from(totals, &std::pair<Code, std::int64_t>::second)),
            links.make(groupColumn(links.a, between, &CrowdLink::a), groupColumn(links.b, between, &CrowdLink::b),
                       links.pairs.from(between, &CrowdLink::pairs), links.people.from(between, fewerPeople))};
}

} // namespace

std::vector<Table> tabulateCrowds(const Crowds& crowds, bool areCohorts, const TieResult& result) {
    return areCohorts ? tabulate(cohortTables, crowds, result) : tabulate(companionGroupTables, crowds, result);
}

std::int64_t CrowdCounts::withheld() const {
    std::int64_t rest = people;
    for (const std::optional<std::int64_t>& count : byStatus)
        rest -= count.value_or(0);
    return rest;
}

std::vector<CrowdCounts> crowdCountsIn(const Entry& numbers) {
    std::vector<CrowdCounts> crowds;
    std::map<Code, std::size_t> positions;
    for (Row row = 0; const Code group : numbers[cohortTables.sizes.group].codes) {
        positions[group] = crowds.size();
        crowds.emplace_back(group, numbers[cohortTables.sizes.people][row]);
        ++row;
    }
    const EnumColumn<Status> statuses = numbers[cohortTables.statuses.status];
    for (Row row = 0; const Code group : numbers[cohortTables.statuses.group].codes) {
        if (positions.contains(group))
            crowds[positions[group]].byStatus.at(int(statuses[row])) = numbers[cohortTables.statuses.people][row];
        ++row;
    }
    std::ranges::stable_sort(crowds, std::greater(), &CrowdCounts::people);
    return crowds;
}

} // namespace wayglass
