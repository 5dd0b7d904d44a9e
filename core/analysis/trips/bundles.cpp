#include "core/analysis/trips/bundles.h"

#include "core/analysis/trips/distances.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <random>

namespace wayglass {

namespace {

double meanAbsoluteDeviation(const std::vector<double>& values) {
    const double mean = std::reduce(values.begin(), values.end()) / double(values.size());
    return std::accumulate(values.begin(), values.end(), 0.0,
                           [&](double sum, double value) { return sum + std::abs(value - mean); }) /
           double(values.size());
}

/// The paper blends w · space / its deviation with (1 − w) · time / its deviation. Dividing by the first factor keeps
/// the blend in metres.
double timeScaleOf(const Bundles& bundles, const Paths& paths, const RouteSettings& settings) {
    constexpr int samples = 1000;
    std::mt19937_64 random(settings.seed);
    std::vector<double> metres;
    std::vector<double> seconds;
    for (int sample = 0; sample < samples; ++sample) {
        const std::uint32_t a = bundles.ofTrip[random() % bundles.ofTrip.size()];
        const std::uint32_t b = bundles.ofTrip[random() % bundles.ofTrip.size()];
        metres.push_back(frechetDistance(resample(paths.points[bundles.paths[a]], curvePoints),
                                         resample(paths.points[bundles.paths[b]], curvePoints)));
        seconds.push_back(std::abs(bundles.departures[a] - bundles.departures[b]));
    }
    // Where all trips share a path or a time, the deviation is nothing to scale by.
    return (1 - settings.spaceWeight) / settings.spaceWeight * std::max(meanAbsoluteDeviation(metres), 10.0) /
           std::max(meanAbsoluteDeviation(seconds), settings.timeStepMinutes * 60);
}

Second quietestHourOf(std::span<const Trip> trips, const Period& period) {
    std::array<int, 24> counts{};
    for (const Trip& trip : trips)
        ++counts[period.wall(trip.depart) / secondsPerHour % 24];
    return Second(std::ranges::min_element(counts) - counts.begin()) * secondsPerHour;
}

} // namespace

Bundles bundleTrips(const Paths& paths, std::span<const Trip> trips, const Period& period,
                    const RouteSettings& settings, const Progress& progress) {
    Bundles bundles{.dayStart = quietestHourOf(trips, period)};
    if (trips.empty())
        return bundles;
    const auto step = Second(settings.timeStepMinutes * 60);

    struct Gathered {
        double seconds = 0;
        Code lastPerson = noCode;
        int people = 0;
    };

    std::vector<Gathered> gathered;
    std::vector<std::pair<std::uint32_t, Code>> members;
    boost::unordered_flat_map<std::uint64_t, std::uint32_t> known;
    bundles.ofTrip.reserve(trips.size());
    for (const Trip& trip : trips) {
        progress.check();
        const Second slot = (period.wall(trip.depart) + secondsPerDay - bundles.dayStart) % secondsPerDay / step;
        const auto [found, isNew] =
            known.try_emplace(std::uint64_t(trip.path) << 32 | std::uint32_t(slot), gathered.size());
        if (isNew) {
            bundles.paths.push_back(trip.path);
            bundles.departures.push_back(slot * step + step / 2);
            bundles.weights.push_back(0);
            gathered.emplace_back();
        }
        const std::uint32_t bundle = found->second;
        bundles.ofTrip.push_back(bundle);
        ++bundles.weights[bundle];
        Gathered& own = gathered[bundle];
        own.seconds += trip.arrive - trip.depart;
        if (std::exchange(own.lastPerson, trip.person) != trip.person && own.people++ < settings.leastPeople)
            members.emplace_back(bundle, trip.person);
    }
    bundles.people =
        groupIndices(members.size(), gathered.size(), [&](std::size_t member) { return members[member].first; });
    for (Code& member : bundles.people.items)
        member = members[member].second;

    bundles.metresPerSecond = timeScaleOf(bundles, paths, settings);
    bundles.curves.resize(gathered.size());
    forEachIndex(gathered.size(), 1024, progress, [&](std::size_t bundle) {
        const std::vector<Point> points = resample(paths.points[bundles.paths[bundle]], curvePoints);
        const double secondsPerPoint = gathered[bundle].seconds / bundles.weights[bundle] / (curvePoints - 1);
        Curve& curve = bundles.curves[bundle];
        for (int point = 0; point < curvePoints; ++point) {
            curve.x[point] = float(points[point].x);
            curve.y[point] = float(points[point].y);
            curve.t[point] = float((bundles.departures[bundle] + point * secondsPerPoint) * bundles.metresPerSecond);
        }
    });
    return bundles;
}

bool Headcount::add(std::uint32_t bundle) {
    for (const Code person : m_bundles.people[bundle])
        if (const auto place = std::ranges::lower_bound(m_seen, person); place == m_seen.end() || *place != person)
            m_seen.insert(place, person);
    return m_seen.size() >= m_goal;
}

} // namespace wayglass
