#pragma once

#include "core/analysis/trips/clustering.h"

namespace wayglass {

/// What is said of one cluster.
struct Route {
    int label = 0;
    int people = 0;
    int trips = 0;
    Code from = noCode;
    Code to = noCode;
    /// Seconds of the day by which a tenth, half and nine tenths of its trips have left.
    std::array<Second, 3> departures{};
    std::vector<Point> line;
};

/// Most people first.
std::vector<Route> describeRoutes(const Trips& trips, const Clustering& clustering, int leastLines,
                                  const Progress& progress);

} // namespace wayglass
