#include "core/analysis/behaviour/known_labels.h"

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/analysis/behaviour/behaviour_tables.h"
#include "core/model/attribute.h"

namespace wayglass {

namespace {

/// A column with more values names people or measures them.
constexpr qsizetype mostKnownLabels = 200;

} // namespace

std::vector<Column> groupingsOf(const Table& roster, const QStringList& people) {
    const Column& ids = roster.columns.front();
    const std::vector<Code> personOf = ids.codesAmong(people);
    std::vector<Column> groupings;
    for (const Column& column : std::span(roster.columns).subspan(1)) {
        // The numbers of a result are measures.
        if (!column.isCoded() || !groupsPeople(column))
            continue;
        QStringList values(people.size());
        for (Row row = 0; row < ids.size(); ++row)
            if (!ids.isMissing(row) && personOf[ids.codes[row]] != noCode && !column.isMissing(row))
                values[personOf[ids.codes[row]]] = column.label(row);
        Column grouping = textColumn(column.name, values, column.type);
        if (!grouping.labels.isEmpty() && grouping.labels.size() <= mostKnownLabels)
            groupings.push_back(std::move(grouping));
    }
    return groupings;
}

Seeds seedsIn(const Column& labels) {
    Seeds seeds;
    for (Code person = 0; person < labels.size(); ++person) {
        if (labels.isMissing(person))
            continue;
        seeds.people.push_back(person);
        seeds.labels.push_back(int(labels.codes[person]));
    }
    return seeds;
}

std::array<Table, 2> agreementTables(const Partition& partition, std::span<const Column> groupings) {

    std::vector<Agreement> agreements;
    for (const Column& grouping : groupings)
        agreements.push_back(measureAgreement(partition, grouping.codes, grouping.labels.size()));
    std::vector<Code> order = indicesBelow(groupings.size());
    std::ranges::stable_sort(order, std::greater(), [&](Code column) { return agreements[column].adjustedRand; });
    QStringList names;
    QStringList cellColumns;
    QStringList cellLabels;
    std::vector<std::size_t> clusters;
    std::vector<std::int64_t> counts;
    for (const Code column : order) {
        names << groupings[column].name;
        for (std::size_t cluster = 0; cluster < partition.size(); ++cluster) {
            for (qsizetype label = 0; label < groupings[column].labels.size(); ++label) {
                cellColumns << names.last();
                cellLabels << groupings[column].labels[label];
                clusters.push_back(cluster + 1);
                counts.push_back(agreements[column].counts[cluster][label]);
            }
        }
    }
    const auto measure = [&](const RealField& field, double Agreement::* value) {
        return field.from(order, [&](Code column) { return roundedMeasure(agreements[column].*value); });
    };
    const auto& scores = behaviourSchema.agreement;
    const auto& cells = behaviourSchema.confusion;
    std::array tables{scores.make(scores.column.fromText(names),
                                  scores.people.from(order, [&](Code column) { return agreements[column].people; }),
                                  measure(scores.precision, &Agreement::precision),
                                  measure(scores.recall, &Agreement::recall),
                                  measure(scores.adjustedRand, &Agreement::adjustedRand)),
                      cells.make(cells.column.fromText(cellColumns), cells.cluster.from(clusters),
                                 textColumn(cells.label.name(), cellLabels), cells.people.from(counts))};
    if (std::ranges::contains(groupings, ColumnType::Attribute, &Column::type))
        markLabelsAsAttributes(tables[1]);
    return tables;
}

void markLabelsAsAttributes(Table& confusion) {
    const auto& schema = behaviourSchema.confusion;
    QStringList labels;
    for (Row row = 0; row < confusion.rowCount(); ++row)
        labels << attributeLabel({confusion[schema.column].label(row), confusion[schema.label].label(row)});
    *std::ranges::find(confusion.columns, schema.label.name(), &Column::name) = schema.label.fromText(labels);
}

} // namespace wayglass
