#pragma once

#include "core/model/table.h"

namespace wayglass {

enum class TravelMode : std::uint8_t { Walk, Bike, Bus, Car, Train, Unknown };

inline constexpr int travelModeCount = int(TravelMode::Unknown);

/// In the order of the modes.
const QStringList& travelModeIds();
QString travelModeTitle(TravelMode mode);

/// The mode that each of a column's labels stands for, such as a car for "taxi".
std::vector<TravelMode> travelModesOf(const Column& labels);

} // namespace wayglass
