#pragma once

#include "core/analysis/trips/clustering.h"

namespace wayglass {

/// The mean silhouette (Rousseeuw 1987) of a sample of the clustered trips, under the Fréchet distance whatever
/// method made the clusters. NaN for fewer than two clusters.
double silhouetteOf(const Clustering& clustering, int seed, const Progress& progress);

/// Runs every method on one sample of the trips.
Table compareMethods(const Trips& trips, const Period& period, RouteSettings settings, const Progress& progress);

} // namespace wayglass
