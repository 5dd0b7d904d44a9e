#include "core/analysis/confusion_table.h"

#include <cmath>

namespace wayglass {

std::optional<std::pair<int, int>> SampleClasses::cellOf(Row row) const {
    const std::optional<int> actual = m_actual.find(row);
    const std::optional<int> predicted = m_predicted.find(row);
    if (!actual || !predicted)
        return std::nullopt;
    return std::pair(*actual, *predicted);
}

ConfusionCells::ConfusionCells(const Column& actual, const Column& predicted, std::span<const std::int64_t> counts,
                               const QStringList& classes)
    : confusion(int(classes.size())), isListed(confusion.counts.size()) {
    const SampleClasses classesOf(actual, predicted, classes);
    for (Row row = 0; row < counts.size(); ++row) {
        const std::optional<std::pair<int, int>> position = classesOf.cellOf(row);
        if (!position)
            continue;
        const std::size_t cell = position->first * classes.size() + position->second;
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

} // namespace wayglass
