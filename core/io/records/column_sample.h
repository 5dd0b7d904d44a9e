#pragma once

#include "core/base/clock.h"

#include <QStringList>

#include <span>

namespace wayglass {

/// What a column's first values look like.
struct ColumnSample {
    enum class Shape { Empty, Time, TimeOfDay, Decimal, Id };

    Shape shape = Shape::Empty;
    /// The share of values that differ from all before them.
    double distinctShare = 0;
    double largestMagnitude = 0;
    /// The median gap between one row's time and the next's.
    Instant usualStep = 0;
    /// Likewise between plain numbers, where they differ.
    double usualNumberStep = 0;
};

ColumnSample sampleColumn(std::span<const QStringList> rows, int column);

} // namespace wayglass
