#pragma once

#include "core/analysis/link/trails.h"

namespace wayglass {

enum class Meeting {
    Neither,
    /// At one place within minutes.
    Coincidence,
    /// Farther apart than anyone travels in the time between.
    Conflict
};

Meeting meetingOf(const Sighting& a, const Sighting& b);

/// The sighting of a trail, which must have one, that is nearest in time.
const Sighting& nearestInTime(Trail trail, const Sighting& sighting);

/// How the sightings of the shorter of two trails lie in time to those of the longer.
struct Timing {
    /// Shares of the sightings.
    double sameMinutes = 0;
    double sameDay = 0;
    double withinSpan = 0;
    double together = 0;
    double impossible = 0;
    /// The mean of log(1 + hours) to the nearest sighting.
    double logHoursApart = 0;
    /// The mean of log(1 + km) to that sighting, which weighs more the nearer it is in time.
    double logKilometresApart = 0;
    /// Counted once an hour at most.
    int coincidences = 0;
    int conflicts = 0;
};

/// Looks at no more than `mostProbes` sightings, evenly spread.
Timing compareTiming(Trail a, Trail b, std::size_t mostProbes = SIZE_MAX);

} // namespace wayglass
