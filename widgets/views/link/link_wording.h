#pragma once

#include "core/model/entry.h"
#include "widgets/common/theme.h"

namespace wayglass {

/// A side's data set, or which half it is.
QString sideTitle(const EntryInfo& result, int side);

/// The colour of what only one side has; 2 for what they share.
constexpr Ink sideInk(int side) {
    // The palette's second hue is too near the alert colour, which marks impossible travel.
    return seriesInk(side == 1 ? 3 : side);
}

/// A percentage that reaches neither 0 nor 100 by rounding.
QString confidenceText(double confidence);
/// "As recorded", "300 m", "2 km".
QString cellSizeText(qint64 metres);
QString timeStepText(qint64 hours);

} // namespace wayglass
