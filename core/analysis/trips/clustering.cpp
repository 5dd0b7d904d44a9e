#include "core/analysis/trips/clustering.h"

#include "core/analysis/trips/reach.h"
#include "core/learn/kmeans.h"

namespace wayglass {

namespace {

std::vector<int> clusterByDensity(const Bundles& bundles, const CurveMetric& metric, double epsMetres, int leastPeople,
                                  const Progress& progress) {
    const CurveSearch search(metric, float(epsMetres));
    return dbscan(
        bundles.size(),
        [&](std::uint32_t bundle, std::vector<std::uint32_t>& neighbours) {
            thread_local std::vector<Neighbour> found;
            found.clear();
            search.appendNeighbours(bundle, found);
            std::ranges::transform(found, std::back_inserter(neighbours), &Neighbour::object);
        },
        [&](std::span<const std::uint32_t> neighbours) {
            Headcount people(bundles, leastPeople);
            return std::ranges::any_of(neighbours, [&](std::uint32_t bundle) { return people.add(bundle); });
        },
        progress);
}

/// At the knee, routes that share streets can chain into one that spans the campus. So the reach grows towards the
/// knee only for as long as that puts more trips on compact routes.
void clusterAtBestReach(Clustering& clustering, const CurveMetric& metric, const RouteSettings& settings,
                        const Progress& progress) {
    const Bundles& bundles = clustering.bundles;
    const std::vector<double> reaches = settings.epsMetres > 0
                                            ? std::vector{settings.epsMetres}
                                            : candidateReaches(clustering.kDistances, bundles, settings);
    double best = -1;
    for (std::size_t step = 0; step < reaches.size(); ++step) {
        const Progress part =
            progress.part(double(step) / double(reaches.size()), double(step + 1) / double(reaches.size()));
        std::vector<int> labels = clusterByDensity(bundles, metric, reaches[step], settings.leastPeople, part);
        const double compact = tripsInCompactClusters(bundles, labels);
        // Until some reach gives a compact route, the widest so far is kept.
        if (compact > best || best == 0) {
            best = compact;
            clustering.labels = std::move(labels);
            clustering.epsMetres = reaches[step];
        } else if (compact < 0.9 * best) {
            break;
        }
        // A reach that gathers most trips and no route has chained them, and a wider one would too.
        if (best == 0 && 2 * std::size_t(std::ranges::count(clustering.labels, noiseLabel)) < bundles.size())
            break;
    }
}

std::vector<int> clusterByMeans(const Bundles& bundles, int clusters, int seed, const Progress& progress) {
    // Four points stand for a path; time counts as much as it would at each of them.
    std::vector<float> features;
    for (const Curve& curve : bundles.curves) {
        for (int point = 0; point < curvePoints; point += (curvePoints - 1) / 3)
            features.insert(features.end(), {curve.x[point], curve.y[point]});
        features.push_back(2 * curve.t[0]);
    }
    return kMeans(features, bundles.weights, clusters, seed, progress);
}

int countOf(const std::vector<int>& labels) {
    return labels.empty() ? 0 : std::ranges::max(labels) + 1;
}

} // namespace

Clustering clusterTrips(const Paths& paths, std::span<const Trip> trips, const Period& period,
                        const RouteSettings& settings, const Progress& progress) {
    Clustering clustering{.bundles = bundleTrips(paths, trips, period, settings, progress.part(0, 0.2))};
    const Bundles& bundles = clustering.bundles;
    const bool byMeans = settings.method == RouteMethod::KMeans;
    const CurveMetric metric(bundles.curves, settings.method);
    clustering.kDistances = sampleKDistances(bundles, metric, settings, progress.part(0.2, 0.3));
    if (!byMeans || settings.clusters == 0)
        clusterAtBestReach(clustering, metric, settings, progress.part(0.3, byMeans ? 0.4 : 1));
    if (byMeans)
        clustering.labels =
            clusterByMeans(bundles, settings.clusters > 0 ? settings.clusters : countOf(clustering.labels),
                           settings.seed, progress.part(0.4, 1));
    clustering.count = countOf(clustering.labels);
    return clustering;
}

} // namespace wayglass
