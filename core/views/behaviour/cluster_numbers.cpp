#include "core/views/behaviour/cluster_numbers.h"

#include "core/model/rows.h"
#include "core/views/behaviour/cluster_table.h"
#include "core/views/behaviour/habit_result.h"

namespace wayglass {

namespace {

/// `further` columns come before the marks of the selection.
template <class... Columns>
Table clusteredPeopleTable(const ClusteredPeople& schema, const ViewInput& input, const std::vector<Row>& rows,
                           Columns&&... further) {
    const Column& people = input.entry[behaviourSchema.people.person];
    const std::vector<std::int64_t>& clusters = input.entry[behaviourSchema.people.cluster];
    const std::vector<bool> isCovered = input.focus.coversPeople(people.labels);
    const auto isSelected = [&](Row row) { return !input.focus.people.isEmpty() && isCovered[people.codes[row]]; };
    return schema.make(schema.person.from(
                           rows, [&](Row row) { return people.codes[row]; }, people.labels),
                       schema.cluster.from(rows, [&](Row row) { return clusters[row]; }),
                       std::forward<Columns>(further)..., schema.isSelected.from(rows, isSelected));
}

std::vector<Table> dotNumbers(const ViewInput& input, const RealField& across, const RealField& up) {
    const std::vector<Row> everybody = indicesBelow(input.entry[behaviourSchema.people].rowCount());
    return {clusteredPeopleTable(habitDots, input, everybody, habitDots.x.from(input.entry[across]),
                                 habitDots.y.from(input.entry[up])),
            clusterTable(input)};
}

Table rowsOfRosterColumn(const Entry& result, const TextField& field, const QString& column) {
    const Table& table = result[field.table()];
    const Column& names = table[field];
    const Code wanted = names.codeOf(column);
    return takeRows(table, rowsWhere(table, [&](Row row) { return names.codes[row] == wanted; }));
}

} // namespace

std::vector<Table> embeddingNumbers(const ViewInput& input) {
    return dotNumbers(input, behaviourSchema.people.x, behaviourSchema.people.y);
}

std::vector<Table> eigenvectorNumbers(const ViewInput& input) {
    return dotNumbers(input, behaviourSchema.people.eigenvector2, behaviourSchema.people.eigenvector3);
}

std::vector<Table> similarityNumbers(const ViewInput& input) {
    const auto& schema = behaviourSchema.similarity;
    const Table& pairs = input.entry[schema];
    const std::vector<Code>& firsts = pairs[schema.a].codes;
    QStringList sample;
    for (Row row = 0; row < firsts.size() && firsts[row] == firsts.front(); ++row)
        sample << pairs[schema.b].label(row);
    const std::vector<Row> rows = HabitResult::of(input.library, input.entry.info)->rowsOf(sample);
    return {pairs, clusteredPeopleTable(comparedPeople, input, rows), clusterTable(input)};
}

std::vector<Table> stabilityNumbers(const ViewInput& input) {
    return {clusterTable(input)};
}

QString comparedRosterColumn(const EntryInfo& result, const Focus& focus) {
    const QStringList columns = result[behaviourSchema.rosterColumns];
    for (const QString& column : columns)
        if (focus.colourBy == colouringByRosterColumn(result, column))
            return column;
    const QString grouping = focus.page[groupByKey];
    return columns.contains(grouping) ? grouping : columns.value(0);
}

QString colouringByRosterColumn(const EntryInfo& result, const QString& column) {
    return result.inputs.value("roster") + '/' + column;
}

std::vector<Table> rosterConfusionNumbers(const ViewInput& input) {
    const QString column = comparedRosterColumn(input.entry.info, input.focus);
    return {rowsOfRosterColumn(input.entry, behaviourSchema.confusion.column, column),
            rowsOfRosterColumn(input.entry, behaviourSchema.agreement.column, column), clusterTable(input)};
}

} // namespace wayglass
