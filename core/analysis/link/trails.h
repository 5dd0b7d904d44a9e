#pragma once

#include "core/analysis/analysis.h"
#include "core/base/ragged.h"
#include "core/model/entry.h"

#include <array>

namespace wayglass {

/// A person at a position, for a moment or a while.
struct Sighting {
    Instant time = 0;
    LatLon position;
    std::int32_t lastsSeconds = 0;
    /// Of the wall clock.
    std::int32_t offsetSeconds = 0;

    Instant end() const { return time + lastsSeconds * microsPerSecond; }

    Instant wallTime() const { return time + offsetSeconds * microsPerSecond; }

    std::int64_t day() const { return dayOf(wallTime()); }
};

/// One person's sightings, in order of time.
using Trail = std::span<const Sighting>;
/// By person.
using Trails = Ragged<Sighting>;
/// The two sides that are linked.
using Sides = std::array<Trails, 2>;

/// Check-ins as they are, WiFi logs as visits to buildings, and tracks without the fixes that add nothing. Records
/// without a position are left out; throws Error if none is left.
Trails readTrails(const Inputs& inputs, const QString& input, const Clock& clock, const Progress& progress);

/// As they would be published with positions snapped to cells and times rounded down. Zero leaves either as it is.
Trails coarsened(const Trails& trails, double cellMetres, std::int64_t stepSeconds, const Progress& progress);

std::size_t daysSeen(Trail trail);

} // namespace wayglass
