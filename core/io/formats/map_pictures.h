#pragma once

#include "core/io/sheet/input_file.h"
#include "core/model/entry.h"

namespace wayglass {

struct BaseMap {
    Table shapes;
    std::vector<MapImage> images;
    QJsonObject facts;
};

/// Raster tiles as they are, and vector tiles as shapes.
BaseMap readTiles(const InputFile& file, const Progress& progress);

/// An image with north at the top. `extent` is its width in metres, or its edges as "W,S,E,N" in degrees.
BaseMap readPlan(const InputFile& file, const QString& extent);

} // namespace wayglass
