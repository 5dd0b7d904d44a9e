#pragma once

#include "core/io/sheet/input_file.h"
#include "core/model/table.h"

namespace wayglass {

/// Reads an OSM extract, or the lines and areas of another vector file, with OSM's tags as fields. A row is a vertex:
/// shape, ring, class, name, credit, lat, lon. `coordinates` counts unless the file names a system other than WGS84.
Table readMap(const InputFile& file, const QString& coordinates, const Progress& progress);

} // namespace wayglass
