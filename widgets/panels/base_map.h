#pragma once

#include "core/views/library.h"
#include "widgets/map/map_view.h"

namespace wayglass {

/// A map with the project's base maps as its lowest layers.
std::shared_ptr<MapView> makeBaseMap(const Library& library);
/// Sets a map's extent to that of a base map.
void frameBaseMap(MapView& map, const Entry& base);

} // namespace wayglass
