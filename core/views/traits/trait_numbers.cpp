#include "core/views/traits/trait_numbers.h"

#include "core/model/rows.h"
#include "core/views/chosen_cell.h"
#include "core/views/selected_rows.h"

namespace wayglass {

QStringList traitClassesOf(const Entry& result) {
    return traitsSchema.confusion.classesIn(result[traitsSchema.confusion]);
}

Table predictedPeople(const ViewInput& input) {
    const auto& schema = traitsSchema.people;
    const Table& people = input.entry[schema];
    const QStringList classes = traitClassesOf(input.entry);
    std::vector<Row> rows = selectedRows(input, people);
    if (const auto cell = chosenCell(input.focus, classes.size())) {
        const SampleClasses classesOf(people[schema.actual], people[schema.predicted], classes);
        std::erase_if(rows, [&](Row row) { return classesOf.cellOf(row) != cell; });
    }
    return takeRows(people, rows);
}

Table traitConfusionTable(const ViewInput& input) {
    const auto& schema = traitsSchema.people;
    const Table& people = input.entry[schema];
    const QStringList classes = traitClassesOf(input.entry);
    const SampleClasses classesOf(people[schema.actual], people[schema.predicted], classes);
    Confusion confusion(int(classes.size()));
    for (const Row row : selectedRows(input, people))
        if (const auto cell = classesOf.cellOf(row))
            confusion.add(cell->first, cell->second);
    return traitsSchema.confusion.tableOf(confusion, classes, people[schema.actual].type);
}

std::vector<Table> traitConfusionNumbers(const ViewInput& input) {
    return {traitConfusionTable(input)};
}

} // namespace wayglass
