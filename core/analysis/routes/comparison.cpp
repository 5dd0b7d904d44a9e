#include "core/analysis/routes/comparison.h"
#include "core/analysis/routes/routes_schema.h"

#include <QElapsedTimer>

#include <random>

namespace wayglass {

double silhouetteOf(const Clustering& clustering, int seed, const Progress& progress) {
    constexpr int scored = 120;
    const Bundles& bundles = clustering.bundles;
    std::vector<std::uint32_t> members;
    std::vector<double> sizes(clustering.count);
    for (std::uint32_t bundle = 0; bundle < bundles.size(); ++bundle) {
        if (clustering.labels[bundle] != noiseLabel) {
            members.push_back(bundle);
            sizes[clustering.labels[bundle]] += bundles.weights[bundle];
        }
    }
    if (clustering.count < 2)
        return notANumber;
    std::vector<std::uint32_t> sample;
    for (std::mt19937_64 random(seed); sample.size() < scored;)
        if (const std::uint32_t bundle = bundles.ofTrip[random() % bundles.ofTrip.size()];
            clustering.labels[bundle] != noiseLabel)
            sample.push_back(bundle);

    std::vector<double> scores(scored);
    forEachIndex(scored, 1, progress, [&](std::size_t index) {
        std::vector<Neighbour> all;
        appendWithinFrechet(bundles.curves[sample[index]], bundles.curves, members, std::numeric_limits<float>::max(),
                            all);
        std::vector<double> sums(sizes.size());
        for (const auto [bundle, distance] : all)
            sums[clustering.labels[bundle]] += bundles.weights[bundle] * distance;
        const int own = clustering.labels[sample[index]];
        double nearest = std::numeric_limits<double>::infinity();
        for (int other = 0; other < clustering.count; ++other)
            if (other != own && sizes[other] > 0)
                nearest = std::min(nearest, sums[other] / sizes[other]);
        const double within = sums[own] / (sizes[own] - 1);
        scores[index] = sizes[own] > 1 && std::isfinite(nearest) && nearest + within > 0
                            ? (nearest - within) / std::max(nearest, within)
                            : 0;
    });
    return std::reduce(scores.begin(), scores.end()) / scored;
}

Table compareMethods(const Trips& trips, const Period& period, RouteSettings settings, const Progress& progress) {
    struct Outcome {
        int clusters;
        double clustered;
        double silhouette;
        double seconds;
    };

    std::vector<Trip> sample;
    std::ranges::sample(trips.items, std::back_inserter(sample), settings.comparedTrips,
                        std::mt19937_64(settings.seed));
    std::vector<Outcome> outcomes;
    QStringList ids;
    const std::vector<Choice> methods = routeMethods();
    for (std::size_t method = 0; !sample.empty() && method < methods.size(); ++method) {
        const Progress part =
            progress.part(double(method) / double(methods.size()), double(method + 1) / double(methods.size()));
        settings.method = RouteMethod(method);
        if (settings.method == RouteMethod::KMeans && settings.clusters == 0)
            settings.clusters = std::max(outcomes.front().clusters, 1);
        QElapsedTimer timer;
        timer.start();
        const bool isCut = settings.method == RouteMethod::Segment;
        const Trips segments = isCut ? cutIntoSegments(trips.paths, sample, part) : Trips();
        const Clustering clustering = clusterTrips(
            isCut ? segments.paths : trips.paths, isCut ? segments.items : sample, period, settings, part.part(0, 0.5));
        const double seconds = double(timer.nsecsElapsed()) / 1e9;
        const auto clustered = std::ranges::count_if(
            clustering.bundles.ofTrip, [&](std::uint32_t bundle) { return clustering.labels[bundle] != noiseLabel; });
        outcomes.emplace_back(clustering.count, double(clustered) / double(clustering.bundles.ofTrip.size()),
                              silhouetteOf(clustering, settings.seed, part.part(0.5, 1)), seconds);
        ids.push_back(methods[method].id);
    }
    const auto& schema = routesSchema.comparison;
    return schema.make(schema.method.fromText(ids), schema.clusters.from(outcomes, &Outcome::clusters),
                       schema.clustered.from(outcomes, &Outcome::clustered),
                       schema.silhouette.from(outcomes, &Outcome::silhouette),
                       schema.seconds.from(outcomes, &Outcome::seconds));
}

} // namespace wayglass
