#include "core/analysis/trips/reach.h"

#include "core/learn/curves.h"

#include <random>

namespace wayglass {

namespace {

constexpr std::size_t kDistanceSamples = 1000;
constexpr double reachStep = 1.25;
constexpr std::size_t mostReaches = 8;
/// The root mean square distance of a route's ends from their means, as a share of its length.
constexpr double mostScatter = 0.3;

} // namespace

/// Searches ever wider for the trips that have not yet found enough people.
std::vector<double> sampleKDistances(const Bundles& bundles, const CurveMetric& metric, const RouteSettings& settings,
                                     const Progress& progress) {
    Headcount everybody(bundles, settings.leastPeople);
    if (std::ranges::none_of(indicesBelow(bundles.size()), [&](std::uint32_t bundle) { return everybody.add(bundle); }))
        return {};
    std::mt19937_64 random(settings.seed);
    std::vector<std::uint32_t> sample(kDistanceSamples);
    std::ranges::generate(sample, [&] { return bundles.ofTrip[random() % bundles.ofTrip.size()]; });
    std::vector<double> distances(sample.size(), -1);
    for (float limit = 32; std::ranges::contains(distances, -1); limit *= 3) {
        const CurveSearch search(metric, limit);
        forEachIndex(sample.size(), 4, progress.part(0, 0), [&](std::size_t index) {
            if (distances[index] >= 0)
                return;
            std::vector<Neighbour> near;
            search.appendNeighbours(sample[index], near);
            std::ranges::sort(near, {}, &Neighbour::distance);
            Headcount people(bundles, settings.leastPeople);
            const auto enough =
                std::ranges::find_if(near, [&](const Neighbour& neighbour) { return people.add(neighbour.object); });
            distances[index] = enough == near.end() ? -1 : enough->distance;
        });
    }
    std::ranges::sort(distances);
    return distances;
}

std::vector<double> candidateReaches(const std::vector<double>& kDistances, const Bundles& bundles,
                                     const RouteSettings& settings) {
    // With less than a step of time, a steady stream along one path would fall into a route for every step.
    const double least = std::max(1.5 * settings.timeStepMinutes * 60 * bundles.metresPerSecond, 1.0);
    std::vector<double> reaches{std::ceil(std::max(least, kDistances.empty() ? 0 : kDistances[kneeOf(kDistances)]))};
    while (reaches.size() < mostReaches && reaches.back() / reachStep >= least)
        reaches.push_back(std::ceil(reaches.back() / reachStep));
    sortUnique(reaches);
    return reaches;
}

double tripsInCompactClusters(const Bundles& bundles, const std::vector<int>& labels) {
    struct Moments {
        double trips = 0;
        Point starts;
        Point ends;
        double squares = 0;
    };

    std::vector<Moments> clusters(labels.empty() ? 0 : std::ranges::max(labels) + 1);
    for (std::size_t bundle = 0; bundle < labels.size(); ++bundle) {
        if (labels[bundle] < 0)
            continue;
        const Curve& curve = bundles.curves[bundle];
        Point start{curve.x.front(), curve.y.front()};
        Point end{curve.x.back(), curve.y.back()};
        Moments& sums = clusters[labels[bundle]];
        // Some distances take the way there and the way back for one route.
        if (dot(end - start, sums.ends - sums.starts) < 0)
            std::swap(start, end);
        const double trips = bundles.weights[bundle];
        sums = {sums.trips + trips, sums.starts + start * trips, sums.ends + end * trips,
                sums.squares + trips * (dot(start, start) + dot(end, end))};
    }
    double compact = 0;
    for (const auto& [trips, starts, ends, squares] : clusters) {
        const double variance = (squares - (dot(starts, starts) + dot(ends, ends)) / trips) / trips / 2;
        if (variance <= std::pow(mostScatter * length(ends - starts) / trips, 2))
            compact += trips;
    }
    return compact;
}

} // namespace wayglass
