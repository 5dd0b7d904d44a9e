#pragma once

#include "core/model/kind.h"
#include "widgets/common/view.h"

namespace wayglass {

/// Selects a small area around a place, or clears that selection.
Selector placeSelector(LatLon position, Kind kind);

/// Selects one person, or clears that selection.
Selector personSelector(const QString& id);

} // namespace wayglass
