#pragma once

#include "core/io/formats/source.h"

class GDALDataset;

namespace wayglass {

/// Opens a file with the drivers that Wayglass names. Call it within a GdalScope.
std::shared_ptr<GDALDataset> openVectorFile(const InputFile& file);

/// The layers of a GeoPackage or Shapefile to read as records; none if it is a base map.
QStringList recordLayersOf(const InputFile& file, std::optional<Kind> kind);

/// A layer's fields, and the centre of each feature. Without a name the file is a base map, or for another kind its
/// first layer.
OpenSource openLayer(const InputFile& file, const QString& name, const ImportOptions& options,
                     const Progress& progress);

} // namespace wayglass
