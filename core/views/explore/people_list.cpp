#include "core/views/explore/people_list.h"

#include "core/privacy/disclosure.h"
#include "core/views/explore/scene.h"

namespace wayglass {

namespace {

/// People with equal counts must not stand in the order of their ids.
std::vector<Code> inOrderOfPseudonyms(const QStringList& people, const ViewInput& input) {
    return *input.library.derived<std::vector<Code>>(input.entry.info, "shuffle", [&] {
        const Disclosure disclosure(input.library.project());
        std::vector<QString> names(people.size());
        forEachIndex(names.size(), 1024, {},
                     [&](std::size_t person) { names[person] = disclosure.person(people[qsizetype(person)]); });
        auto order = std::make_shared<std::vector<Code>>(indicesBelow(names.size()));
        std::ranges::sort(*order, {}, [&](Code person) -> const QString& { return names[person]; });
        return order;
    });
}

Table listExploredPeople(const ViewInput& input) {
    const Scene scene(input);
    const QStringList people = scene.people();
    const std::vector<std::int64_t> counts = scene.countByPerson(input.focus, input.progress);
    const std::vector<bool> isSelected = input.focus.coversPeople(people);
    const auto countOf = [&](Code person) { return counts[person]; };
    std::vector<Code> order = inOrderOfPseudonyms(people, input);
    std::erase_if(order, [&](Code person) { return !isSelected[person]; });
    std::ranges::stable_sort(order, std::greater(), countOf);
    const IntegerField& count = hasFixes(input.entry.info) ? exploredPeople.records : exploredPeople.visits;
    return exploredPeople.make(exploredPeople.person.from(order, {}, people), count.from(order, countOf));
}

} // namespace

TableType exploredPeopleType() {
    return {.schema = &exploredPeople, .derive = listExploredPeople, .follows = followsAll, .needsTables = false};
}

} // namespace wayglass
