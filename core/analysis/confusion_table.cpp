#include "core/analysis/confusion_table.h"

#include <cmath>

namespace wayglass {

ConfusionCells::ConfusionCells(const Column& actual, const Column& predicted, std::span<const std::int64_t> counts,
                               const QStringList& classes)
    : confusion(int(classes.size())), isListed(confusion.counts.size()) {
    const std::vector<Code> rowOfCode = actual.codesAmong(classes);
    const std::vector<Code> columnOfCode = predicted.codesAmong(classes);
    for (Row row = 0; row < counts.size(); ++row) {
        const std::size_t cell =
            rowOfCode.at(actual.codes[row]) * classes.size() + columnOfCode.at(predicted.codes[row]);
        confusion.counts.at(cell) = counts[row];
        isListed[cell] = true;
    }
}

double ConfusionCells::recall(int each) const {
    return shareOfRow(each, each);
}

double ConfusionCells::precision(int each) const {
    for (int actual = 0; actual < confusion.classes; ++actual)
        if (!has(actual, each))
            return notANumber;
    return confusion.precision(each);
}

double ConfusionCells::shareOfRow(int actual, int predicted) const {
    for (int other = 0; other < confusion.classes; ++other)
        if (!has(actual, other))
            return notANumber;
    return double(confusion.at(actual, predicted)) / double(confusion.actualCount(actual));
}

// TRANSITION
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

// TRANSITION
std::pair<Confusion, QStringList> confusionIn(const Table& table) {
    Confusion confusion(int(std::sqrt(double(table.rowCount()))));
    confusion.counts = table.columns.at(2).integers;
    QStringList classes;
    for (int each = 0; each < confusion.classes; ++each)
        classes << table.columns[1].label(each);
    return {confusion, classes};
}

} // namespace wayglass
