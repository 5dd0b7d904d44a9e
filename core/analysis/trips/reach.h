#pragma once

#include "core/analysis/trips/bundles.h"
#include "core/analysis/trips/curve_search.h"

namespace wayglass {

/// For a sample of trips, in rising order, the reach at which each has enough people around it. Empty if there are
/// not so many people at all.
std::vector<double> sampleKDistances(const Bundles& bundles, const CurveMetric& metric, const RouteSettings& settings,
                                     const Progress& progress);

/// The values of Eps worth trying, in rising order, up to the knee of the k-distance curve.
std::vector<double> candidateReaches(const std::vector<double>& kDistances, const Bundles& bundles,
                                     const RouteSettings& settings);

/// The trips in clusters that can be called one route: their ends scatter by little against their length.
double tripsInCompactClusters(const Bundles& bundles, const std::vector<int>& labels);

} // namespace wayglass
