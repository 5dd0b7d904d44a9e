#pragma once

#include "core/analysis/fixes/fix_raster.h"
#include "widgets/common/theme.h"

#include <QImage>

namespace wayglass {

/// Counts as colours on a logarithmic scale, or as the opacity of each pixel's label, with every pixel spread to a
/// disc of `radius`.
QImage shadeFixes(const FixRaster& raster, std::span<const Ink> inks, double radius, const Theme& theme,
                  const Progress& progress);

/// Counts blurred into a heat map.
QImage shadeDensity(const FixRaster& raster, const Theme& theme);

} // namespace wayglass
