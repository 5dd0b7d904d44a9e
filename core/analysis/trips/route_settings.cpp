#include "core/analysis/trips/route_settings.h"

#include "core/base/tr.h"

namespace wayglass {

std::vector<Choice> routeMethods() {
    return {{"frechet", Tr::tr("Fréchet")},
            {"segment", Tr::tr("Segment")},
            {"hausdorff", Tr::tr("Hausdorff")},
            {"frechet-extrema", Tr::tr("Fréchet of extrema")},
            {"kmeans", Tr::tr("K-means")}};
}

Bindings bindRoutes(RouteSettings& settings) {
    const QString minutes = Tr::tr("min");
    Bindings bindings{
        {settings.method,
         {.id = "method",
          .title = Tr::tr("Method"),
          .help = Tr::tr("DBSCAN under one of four distances between trips, or k-means."),
          .choices = routeMethods(),
          .isAdvanced = false}},
        {settings.epsMetres,
         {.id = "eps",
          .title = Tr::tr("Reach (Eps)"),
          .help = Tr::tr("Trips this close are neighbours. Automatic takes the knee of the k-distance curve, or less "
                         "where routes would run together."),
          .unit = Tr::tr("m"),
          .most = 100'000,
          .zeroIsAutomatic = true,
          .isAdvanced = false}},
        {settings.leastPeople,
         {.id = "min-people",
          .title = Tr::tr("Least people"),
          .help = Tr::tr("A route needs neighbouring trips by this many people (MinPts)."),
          .least = 1,
          .most = 1000,
          .isAdvanced = false}},
        {settings.spaceWeight,
         {.id = "weight",
          .title = Tr::tr("Weight of place"),
          .help = Tr::tr("How much place counts against time of day; 1 ignores time."),
          .least = 0.05,
          .most = 1}},
        {settings.timeStepMinutes,
         {.id = "time-step",
          .title = Tr::tr("Time step"),
          .help = Tr::tr("Trips along one path that leave within the same step of the day count as identical."),
          .unit = minutes,
          .least = 1,
          .most = 240}},
        {settings.shortestStopMinutes,
         {.id = "stop",
          .title = Tr::tr("Shortest stop"),
          .help = Tr::tr("A shorter visit is a point along a trip, not its end."),
          .unit = minutes,
          .most = 240}},
        {settings.longestGapMinutes,
         {.id = "trip-gap",
          .title = Tr::tr("Longest trip gap"),
          .help = Tr::tr("No trip is drawn across a longer time without a record."),
          .unit = minutes,
          .least = 1,
          .most = 1440}},
        {settings.leastLines,
         {.id = "least-lines",
          .title = Tr::tr("Least lines"),
          .help = Tr::tr(
              "A route's typical line runs where at least this many trips do. Automatic takes a third of its trips."),
          .most = 1'000'000,
          .zeroIsAutomatic = true}},
        {settings.clusters,
         {.id = "clusters",
          .title = Tr::tr("K-means clusters"),
          .help = Tr::tr("Automatic takes as many as DBSCAN finds."),
          .most = 10'000,
          .zeroIsAutomatic = true}},
        {settings.comparedTrips,
         {.id = "compare",
          .title = Tr::tr("Trips to compare"),
          .help = Tr::tr("All methods are compared on a sample of this many trips; 0 skips the comparison."),
          .most = 1'000'000}},
        {settings.seed,
         {.id = "seed",
          .title = Tr::tr("Seed"),
          .help = Tr::tr("The same seed gives the same result."),
          .most = 1'000'000}},
    };
    std::ranges::move(bindCleaning(settings.cleaning), std::back_inserter(bindings));
    return bindings;
}

} // namespace wayglass
