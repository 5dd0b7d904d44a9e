#pragma once

#include "core/io/sheet/input_file.h"
#include "core/model/entry.h"

namespace wayglass {

// A base map's shapes are a table of their vertices: shape, ring, class, name, credit, lat, lon and category.

/// `coordinates` holds for a file that does not name its own.
Table readMap(const InputFile& file, const QString& coordinates, const Progress& progress);

Table readVectorTiles(const std::vector<MapImage>& tiles, const QString& credit, const Progress& progress);

/// The one shape of a map that is a picture.
Table frameTable(LatLon southWest, LatLon northEast, const QString& credit);

} // namespace wayglass
