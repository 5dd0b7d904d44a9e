#pragma once

#include "core/analysis/fixes/fix_filter.h"
#include "core/analysis/movement/visit_filter.h"

namespace wayglass {

/// Records, or people present, in equal steps of time that no hour's start divides.
struct TimeSeries {
    Instant start = 0;
    Instant step = 0;
    /// The sum of the steps before each, and of all.
    std::vector<std::int64_t> before;
    /// Whether a step holds the people present at its middle, and not the records within it.
    bool isPresence = false;
    std::int64_t people = 0;

    Instant end() const { return start + step * (std::ssize(before) - 1); }

    /// The records, or the people present on average, over the steps that start between two times.
    double between(Instant from, Instant to) const;

    /// The same by weekday and hour, within a period. NaN for an hour that the period lacks.
    std::array<std::array<double, 24>, 7> byWeekHour(Instant from, Instant to, const Clock& clock) const;
};

// Both span the whole of the data, whatever the filter.

TimeSeries countOverTime(const FixFilter& filter, const Progress& progress);
/// Counts the visits where they have no durations. The filter must cover all times.
TimeSeries presenceOverTime(const VisitFilter& filter, const Progress& progress);

} // namespace wayglass
