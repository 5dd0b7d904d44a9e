#pragma once

#include "core/analysis/trips/curve.h"
#include "core/analysis/trips/trips.h"

namespace wayglass {

/// The objects that are clustered: identical trips, along one path within one step of the day, are one bundle.
struct Bundles {
    std::vector<Curve> curves;
    std::vector<std::uint32_t> paths;
    /// The number of trips.
    std::vector<double> weights;
    /// Seconds after `dayStart`.
    std::vector<Second> departures;
    /// Distinct, and no more of them than a dense neighbourhood needs.
    Ragged<Code> people;
    std::vector<std::uint32_t> ofTrip;
    /// Days are cut at the hour with the fewest trips, so that midnight splits no route.
    Second dayStart = 0;
    /// What a second's difference in time of day counts as.
    double metresPerSecond = 0;

    std::size_t size() const { return curves.size(); }
};

Bundles bundleTrips(const Paths& paths, std::span<const Trip> trips, const Period& period,
                    const RouteSettings& settings, const Progress& progress);

/// Counts the distinct people of bundles, up to a goal.
class Headcount {
public:
    Headcount(const Bundles& bundles, int goal) : m_bundles(bundles), m_goal(goal) {}

    /// Whether the goal is now reached.
    bool add(std::uint32_t bundle);

private:
    const Bundles& m_bundles;
    std::size_t m_goal;
    std::vector<Code> m_seen;
};

} // namespace wayglass
