#include "core/views/behaviour/cluster_table.h"

#include "core/analysis/behaviour/habit.h"
#include "core/views/behaviour/habit_result.h"

namespace wayglass {

namespace {

/// Matched once for each revision of the project.
std::shared_ptr<const ClusterNames> clusterNamesOf(const ViewInput& input) {
    const Library& library = input.library;
    const auto match = [&] { return std::make_shared<ClusterNames>(library.project(), input.entry); };
    return library.derived<ClusterNames>(input.entry.info, "cluster names", match,
                                         QByteArray::number(library.revision().number));
}

} // namespace

Table describedClusters(const Entry& result, const ClusterNames& names) {
    const auto& schema = behaviourSchema.clusters;
    Table table = result[schema];
    QStringList titles;
    QStringList descriptions;
    for (Row row = 0; row < table.rowCount(); ++row) {
        titles << names.nameOf(int(table[schema.cluster][row] - 1));
        descriptions << describeHabit(habitInRow(schema, table, row), result[behaviourSchema.isOfPlaces],
                                      table[schema.markingPlace].label(row));
    }
    const auto positionOf = [&](const FieldBase& field) {
        return std::ranges::find(table.columns, field.name(), &Column::name);
    };
    *positionOf(schema.title) = schema.title.fromText(titles);
    // An older result has one, in the language of whoever ran it.
    if (schema.description.findIn(table))
        table.columns.erase(positionOf(schema.description));
    table.columns.insert(positionOf(schema.markingPlace), schema.description.fromText(descriptions));
    return table;
}

Table clusterTable(const ViewInput& input) {
    Table table = describedClusters(input.entry, *clusterNamesOf(input));
    if (input.focus.people.isEmpty())
        return table;
    const auto result = HabitResult::of(input.library, input.entry.info);
    const std::vector<qint64> selected = result->countByCluster(result->rowsOf(input.focus.people));
    table.add(behaviourSchema.clusters.isSelected.from(selected, [](qint64 people) { return people > 0; }));
    return table;
}

QStringList withDescription(QStringList stored) {
    const auto& schema = behaviourSchema.clusters;
    stored.removeAll(schema.description.name());
    stored.insert(stored.indexOf(schema.markingPlace.name()), schema.description.name());
    return stored;
}

std::vector<ShownCluster> clustersIn(const Table& described) {
    const auto& schema = behaviourSchema.clusters;
    const Column* marks = schema.isSelected.findIn(described);
    const bool isAnyMarked = marks && std::ranges::contains(marks->integers, 1);
    std::vector<ShownCluster> clusters;
    for (Row row = 0; row < described.rowCount(); ++row)
        clusters.push_back({.index = int(described[schema.cluster][row] - 1),
                            .name = described[schema.title].label(row),
                            .description = described[schema.description].label(row),
                            .people = described[schema.people][row],
                            .stability = described[schema.stability][row],
                            .isWeak = described[schema.isWeak][row] != 0,
                            .isDimmed = isAnyMarked && marks->integers[row] == 0});
    return clusters;
}

} // namespace wayglass
