#pragma once

#include "core/io/export/row_text.h"

namespace wayglass {

/// Whether the rows are a base map's vertices.
bool isBaseMap(const Table& table);

/// `ending` is "gpkg" or "geojson". A row becomes a point, and a base map its lines and areas.
void writeWithGdal(const Table& table, const Clock& clock, const QString& ending, QIODevice& out,
                   const Progress& progress);

} // namespace wayglass
