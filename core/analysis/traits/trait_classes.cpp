#include "core/analysis/traits/trait_classes.h"

#include "core/analysis/traits/traits_schema.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/attribute.h"
#include "core/model/rows.h"

#include <cmath>

namespace wayglass {

namespace {

/// With one of them left out, two remain to learn from.
constexpr std::size_t fewestInClass = 3;
constexpr qsizetype mostNumberedClasses = 4;

/// Leaves the values as they are unless all are numbers, and many differ.
void splitAtMedian(QStringList& values) {
    std::vector<double> numbers;
    for (const QString& value : std::as_const(values)) {
        bool isNumber = false;
        if (const double number = value.toDouble(&isNumber); isNumber && std::isfinite(number))
            numbers.push_back(number);
        else if (!value.isEmpty())
            return;
    }
    const double middle = median(numbers);
    sortUnique(numbers);
    if (std::ssize(numbers) <= mostNumberedClasses)
        return;
    const double cut = std::max(middle, numbers[1]);
    for (QString& value : values)
        if (!value.isEmpty())
            value = (value.toDouble() < cut ? "< " : "≥ ") + QString::number(cut);
}

TraitClasses classesFrom(const Column& ids, const Column& trait, const QStringList& people) {
    const std::vector<Code> personOf = ids.codesAmong(people);
    QStringList values(people.size());
    for (Row row = 0; row < ids.size(); ++row)
        if (!ids.isMissing(row) && personOf[ids.codes[row]] != noCode && !trait.isMissing(row))
            values[personOf[ids.codes[row]]] =
                trait.isCoded() ? trait.label(row) : QString::number(trait.number(row), 'g', 15);
    splitAtMedian(values);
    const Column all = textColumn({}, values);
    const Ragged<Row> members = rowsByCode(all);
    TraitClasses found{trait.name};
    for (Code person = 0; person < all.size(); ++person)
        if (!all.isMissing(person) && members[all.codes[person]].size() >= fewestInClass)
            found.people.push_back(person);
    found.classes =
        makeColumn<ColumnType::Text>({}, found.people, [&](Code person) { return all.codes[person]; }, all.labels);
    found.classes.tidyLabels();
    return found;
}

} // namespace

TraitClasses traitClassesIn(const Table& roster, const QString& column, const QStringList& people) {
    QStringList offered;
    for (const Column& trait : std::span(roster.columns).subspan(1)) {
        if (!groupsPeople(trait))
            continue;
        offered << trait.name;
        if (!column.isEmpty() && trait.name.compare(column, Qt::CaseInsensitive) != 0)
            continue;
        if (TraitClasses found = classesFrom(roster.columns.front(), trait, people); found.classes.labels.size() > 1)
            return found;
    }
    if (!column.isEmpty() && !offered.contains(column, Qt::CaseInsensitive))
        throw UsageError(Tr::tr("The roster has no trait \"%1\". Choose from: %2.").arg(column, offered.join(", ")));
    throw Error(Tr::tr("A trait needs two values that at least %1 recorded people each have. Check that the roster's "
                       "ids are those of the recordings.")
                    .arg(fewestInClass));
}

void markClassesAsAttributes(std::vector<Table>& tables, const QString& trait) {

    for (Table& table : tables) {
        const TableSchema* schema = traitsSchema.tableCalled(table.name);
        for (Column& column : table.columns) {
            const auto holdsClasses = [&](const FieldBase* field) {
                return field->role() == FieldRole::Attribute && field->name() == column.name;
            };
            if (!schema || std::ranges::none_of(schema->fields(), holdsClasses))
                continue;
            column.type = ColumnType::Attribute;
            for (QString& label : column.labels)
                label = attributeLabel({trait, label});
        }
    }
}

} // namespace wayglass
