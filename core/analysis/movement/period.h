#pragma once

#include "core/model/entry.h"

namespace wayglass {

/// Seconds since a period's origin. Half the size of an Instant, which counts in the inner loops.
using Second = std::int32_t;

/// A data set's span of time, from the midnight before its first record.
class Period {
public:
    Period() = default;
    /// Throws Error if the records span more than 60 years.
    explicit Period(const Entry& data);

    Second secondAt(Instant instant) const { return Second((instant - m_origin) / microsPerSecond); }

    Instant instantAt(Second second) const { return m_origin + second * microsPerSecond; }

    /// As a clock on the wall counts since the origin, so that days begin at midnight all year.
    Second wall(Second second) const { return second + m_clock.offsetSeconds(instantAt(second)) - m_originOffset; }

    int dayAt(Second second) const { return wall(second) / secondsPerDay; }

    Instant startOfDay(int day) const {
        return m_clock.fromWallTime(m_clock.toWallTime(m_origin) + day * microsPerDay);
    }

    const Clock& clock() const { return m_clock; }

    int days() const { return m_days; }

    /// Of the records.
    Second first() const { return m_first; }

    Second last() const { return m_last; }

private:
    Clock m_clock;
    Instant m_origin = 0;
    int m_originOffset = 0;
    int m_days = 0;
    Second m_first = 0;
    Second m_last = 0;
};

} // namespace wayglass
