#pragma once

#include "core/analysis/movement/coverage.h"
#include "core/analysis/trips/route_settings.h"

namespace wayglass {

struct Trip {
    Code person = noCode;
    Second depart = 0;
    Second arrive = 0;
    std::uint32_t path = 0;
    /// Segments of one trip share its number.
    std::uint32_t number = 0;
};

/// The lines that trips follow, in metres. Trips through the same buildings share one.
struct Paths {
    LocalPlane plane;
    Ragged<Point> points;
    /// The first and last site, where known.
    std::vector<std::pair<Code, Code>> ends;
};

struct Trips {
    Paths paths;
    /// By person, in order of time.
    std::vector<Trip> items;
};

/// Cuts movement into trips between stops. People with too little coverage make none.
Trips findTrips(const Entry& data, const Movement& movement, const Coverage& coverage, const RouteSettings& settings,
                const Progress& progress);

/// Each straight piece of each trip, as a trip of its own.
Trips cutIntoSegments(const Paths& paths, std::span<const Trip> trips, const Progress& progress);

double lengthOf(std::span<const Point> line);
/// `count` points at even steps along a line.
std::vector<Point> resample(std::span<const Point> line, int count);

} // namespace wayglass
