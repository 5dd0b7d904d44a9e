#pragma once

#include "core/io/formats/source.h"

namespace wayglass {

/// GeoJSON, a Google location history, or a list of flat objects. GeoJSON with lines or areas that have no times is a
/// base map, unless the options name another kind.
OpenSource openJson(const InputFile& file, const ImportOptions& options, const Progress& progress);

} // namespace wayglass
