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
    /// The distinct people in each step.
    std::vector<std::int32_t> people;

    Instant end() const { return start + step * (std::ssize(before) - 1); }

    /// The records, or the people present on average, over the steps that start between two times.
    double between(Instant from, Instant to) const;

    /// One hour of the week.
    struct WeekHour {
        /// NaN for an hour that the period lacks.
        double amount = 0;
        std::int32_t mostPeopleAtOnce = 0;
    };

    /// The same for each hour from Monday's first, within a period.
    std::array<WeekHour, 168> byWeekHour(Instant from, Instant to, const Clock& clock) const;

    /// The first step that starts at or after a time.
    std::int64_t stepFrom(Instant time) const { return (std::clamp(time, start, end()) - start + step - 1) / step; }
};

// Both span the whole of the data, whatever the filter.

TimeSeries countOverTime(const FixFilter& filter, const Progress& progress);
/// Counts the visits where they have no durations. The filter must cover all times.
TimeSeries presenceOverTime(const VisitFilter& filter, const Progress& progress);

} // namespace wayglass
