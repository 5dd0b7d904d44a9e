#include "core/model/table.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QHash>

#include <algorithm>

namespace wayglass {

bool Column::isMissing(std::size_t row) const {
    return isCoded() ? codes[row] == noCode : std::isnan(number(row));
}

double Column::number(std::size_t row) const {
    if (type == ColumnType::Real)
        return reals[row];
    return integers[row] == noInteger ? notANumber : double(integers[row]);
}

std::vector<Code> Column::codesAmong(const QStringList& others) const {
    QHash<QString, Code> positions;
    for (qsizetype index = 0; index < others.size(); ++index)
        positions.insert(others[index], Code(index));
    std::vector<Code> found;
    found.reserve(labels.size());
    for (const QString& label : labels)
        found.push_back(positions.value(label, noCode));
    return found;
}

void Column::appendMissing(std::size_t count) {
    if (isCoded())
        codes.insert(codes.end(), count, noCode);
    else if (type == ColumnType::Real)
        reals.insert(reals.end(), count, notANumber);
    else
        integers.insert(integers.end(), count, noInteger);
}

void Column::tidyLabels() {
    std::vector<Code> renumbered(labels.size(), noCode);
    for (const Code code : codes)
        if (code != noCode)
            renumbered[code] = 0;
    std::vector<Code> used;
    for (Code code = 0; code < renumbered.size(); ++code)
        if (renumbered[code] == 0)
            used.push_back(code);
    std::ranges::sort(used, [&](Code a, Code b) { return labels.at(a) < labels.at(b); });
    QStringList sorted;
    for (const Code code : used) {
        if (sorted.isEmpty() || sorted.constLast() != labels.at(code))
            sorted.push_back(labels.at(code));
        renumbered[code] = Code(sorted.size() - 1);
    }
    labels = sorted;
    for (Code& code : codes)
        if (code != noCode)
            code = renumbered[code];
}

Column textColumn(const QString& name, const QStringList& values, ColumnType type) {
    Column column{.name = name, .type = type, .labels = values};
    for (qsizetype row = 0; row < values.size(); ++row)
        column.codes.push_back(values[row].isEmpty() ? noCode : Code(row));
    column.tidyLabels();
    return column;
}

Positions::Positions(const Table& table) : m_lat(table.find("lat")), m_lon(table.find("lon")) {}

const Column* Table::find(QAnyStringView column) const {
    const auto found =
        std::ranges::find_if(columns, [&](const Column& each) { return QAnyStringView::equal(each.name, column); });
    return found == columns.end() ? nullptr : &*found;
}

const Column& Table::operator[](QAnyStringView column) const {
    if (const Column* found = find(column))
        return *found;
    throw Error(Tr::tr("The table \"%1\" has no column \"%2\".").arg(name, column.toString()));
}

} // namespace wayglass
