#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// Trips in the colours of their routes, with the busiest routes' feature trajectories on top.
std::shared_ptr<View> routeMap(const ViewContext& context);

/// "Library → Alder Hall", for a row of a table of routes.
QString routeName(const Table& clusters, Row row);

inline Ink routeInk(std::int64_t route) {
    return route == 0 ? Ink::Faint : seriesInk(route - 1);
}

} // namespace wayglass
