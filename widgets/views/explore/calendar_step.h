#pragma once

#include "core/base/clock.h"

namespace wayglass {

/// A round length of time, from ten seconds to decades, that starts where a zone's clock or calendar does.
class CalendarStep {
public:
    /// The shortest that is at least this long.
    explicit CalendarStep(double leastSeconds);

    Instant floor(Instant instant, const Clock& clock) const;
    Instant next(Instant start, const Clock& clock) const;

    /// As short as an axis allows.
    QString tickText(Instant start, const Clock& clock) const;
    /// "15 min", "day".
    QString name() const;

    /// On average.
    Instant length() const { return m_seconds * microsPerSecond; }

private:
    int months() const;

    std::int64_t m_seconds;
};

} // namespace wayglass
