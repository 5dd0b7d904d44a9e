#pragma once

#include "core/analysis/trips/bundles.h"
#include "core/learn/dbscan.h"

namespace wayglass {

struct Clustering {
    Bundles bundles;
    /// For each bundle, a cluster from 0 or `noiseLabel`.
    std::vector<int> labels;
    int count = 0;
    double epsMetres = 0;
    /// For a sample of trips, in rising order, the reach at which each has enough people around it.
    std::vector<double> kDistances;

    int labelOfTrip(std::size_t trip) const { return labels[bundles.ofTrip[trip]]; }
};

/// For the segment distance, pass segments as the trips.
Clustering clusterTrips(const Paths& paths, std::span<const Trip> trips, const Period& period,
                        const RouteSettings& settings, const Progress& progress);

} // namespace wayglass
