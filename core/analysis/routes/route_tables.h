#pragma once

#include "core/analysis/routes/route_summary.h"

namespace wayglass {

// The tables of a result of `routes`.

Table clustersTable(const std::vector<Route>& routes, const Movement& movement);
Table featuresTable(const std::vector<Route>& routes, const LocalPlane& plane);
Table tripsTable(const Trips& trips, const Clustering& clustering, const std::vector<Route>& routes,
                 const Movement& movement);
Table pathsTable(const Trips& trips);
Table kDistanceTable(const std::vector<double>& distances);

} // namespace wayglass
