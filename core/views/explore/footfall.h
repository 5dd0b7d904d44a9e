#pragma once

#include "core/views/view_input.h"

namespace wayglass {

/// A part of the map's paths that equally many trips take.
struct Footfall {
    std::vector<Point> points;
    std::int64_t trips = 0;
    /// The commonest.
    std::size_t colour = 0;
};

/// The rows of a table of MapFlows along the base maps' paths. Nothing unless the log is of WiFi and the maps have
/// paths for it.
std::optional<std::vector<Footfall>> footfallOf(const Table& flows, const ViewInput& input);

} // namespace wayglass
