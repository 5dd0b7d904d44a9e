#pragma once

#include "core/io/formats/source.h"

namespace wayglass {

/// Track points, or without any, or for places and check-ins, the waypoints. A file with neither is a base map.
OpenSource openGpx(const InputFile& file, const ImportOptions& options, const Progress& progress);

/// Likewise timed tracks, or the placemarks that are points.
OpenSource openKml(const InputFile& file, const ImportOptions& options, const Progress& progress);

} // namespace wayglass
