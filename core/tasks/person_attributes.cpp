#include "core/tasks/person_attributes.h"

#include "core/analysis/analysis.h"
#include "core/base/ensure.h"
#include "core/tasks/cluster_names.h"

namespace wayglass {

namespace {

/// Without names, a cluster's or group's title is its number.
Column asCategories(const Column& numbers, const ClusterNames& names) {
    QStringList titles;
    for (const std::int64_t number : numbers.integers)
        titles << (number == noInteger ? QString() : names.titleOf(int(number - 1)));
    return textColumn(numbers.name, titles);
}

} // namespace

bool hasPersonAttributes(const EntryInfo& entry) {
    return entry.isResult ? provides(entry, Product::PersonAttributes) : entry.type == kindId(Kind::Roster);
}

Table personAttributes(const Project& project, const Entry& entry) {
    ensure(hasPersonAttributes(entry.info), "attributes come from a roster or a result with a row for each person");
    if (!entry.info.isResult)
        return entry.records();
    const AttributeColumns& roles = analysisCalled(entry.info.type).attributes;
    const ClusterNames names(project, entry);
    Table attributes{"records"};
    for (const Column& column : entry[attributedPeople].columns) {
        if (roles.leftOut.contains(column.name))
            continue;
        attributes.add(roles.categories.contains(column.name) ? asCategories(column, names) : column);
        if (attributes.columns.back().isCoded())
            attributes.columns.back().tidyLabels();
    }
    return attributes;
}

QStringList attributeNames(const EntryInfo& entry) {
    const TableSummary* table = (entry.isResult ? attributedPeople : dataSchema.records).summaryIn(entry);
    if (!hasPersonAttributes(entry) || !table)
        return {};
    QStringList names = table->columns.mid(1);
    if (entry.isResult)
        names.removeIf(
            [&](const QString& name) { return analysisCalled(entry.type).attributes.leftOut.contains(name); });
    return names;
}

} // namespace wayglass
