#include "core/analysis/confusion_table.h"

#include "core/base/ragged.h"

#include <cmath>

namespace wayglass {

Table confusionTable(const Confusion& confusion, const QStringList& classes, const QString& predictedColumn,
                     const QString& countColumn) {
    using enum ColumnType;
    const std::vector<Code> cells = indicesBelow(confusion.counts.size());
    Table table{"confusion"};
    table.add(makeColumn<Text>(
                  "actual", cells, [&](Code cell) { return cell / confusion.classes; }, classes),
              makeColumn<Text>(
                  predictedColumn, cells, [&](Code cell) { return cell % confusion.classes; }, classes),
              makeColumn<Integer>(countColumn, confusion.counts));
    return table;
}

std::pair<Confusion, QStringList> confusionIn(const Table& table) {
    Confusion confusion(int(std::sqrt(double(table.rowCount()))));
    confusion.counts = table.columns.at(2).integers;
    QStringList classes;
    for (int each = 0; each < confusion.classes; ++each)
        classes << table.columns[1].label(each);
    return {confusion, classes};
}

} // namespace wayglass
