#pragma once

#include "core/model/entry.h"
#include "widgets/common/view.h"

namespace wayglass {

class Project;

ViewPtr viewOf(const std::shared_ptr<Project>& project, const QString& name, const QString& view,
               const Focus& focus = {}, bool isExport = true);

QByteArray pngOf(const QImage& image);

/// A white tile that is red within four pixels of a position.
QImage tileMarking(LatLon position, const TileKey& key);

/// The middle of what is red; NaN if nothing is.
QPointF middleOfRed(const QImage& image);

} // namespace wayglass
