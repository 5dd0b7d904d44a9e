#pragma once

#include "widgets/map/map_view.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// Adds a layer and its legend for each table of visits in a map's numbers. `key` is empty unless visits are coloured.
void addVisitLayers(const ViewContext& context, const std::vector<LegendEntry>& key, MapView& map);

} // namespace wayglass
