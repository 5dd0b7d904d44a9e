#pragma once

#include "core/analysis/movement/movement.h"

namespace wayglass {

/// DBSCAN under one of four distances, or k-means.
enum class RouteMethod { Frechet, Segment, Hausdorff, FrechetExtrema, KMeans };

struct RouteSettings {
    RouteMethod method = RouteMethod::Frechet;
    double epsMetres = 0;
    int leastPeople = 10;
    double spaceWeight = 0.5;
    double timeStepMinutes = 10;
    double shortestStopMinutes = 5;
    double longestGapMinutes = 30;
    int leastLines = 0;
    int clusters = 0;
    int comparedTrips = 10'000;
    int seed = 1;
    CleaningSettings cleaning;
};

std::vector<Choice> routeMethods();
Bindings bindRoutes(RouteSettings& settings);

} // namespace wayglass
