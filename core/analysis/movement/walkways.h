#pragma once

#include "core/base/progress.h"
#include "core/model/table.h"

namespace wayglass {

/// From one point to another, in Web Mercator's unit square.
using Leg = std::pair<Point, Point>;

/// The shortest way for each leg along a base map's paths and streets, with both its ends. Empty where an end lies
/// over 150 m from them, or the way is so long that the map must lack a path.
std::vector<std::vector<Point>> followWalkways(const Table& map, std::span<const Leg> legs, const Progress& progress);

} // namespace wayglass
