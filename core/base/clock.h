#pragma once

#include <QByteArray>
#include <QDate>
#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace wayglass {

/// Microseconds since 1970-01-01 UTC. A "wall time" counts likewise on a zone's clock.
using Instant = std::int64_t;

inline constexpr int secondsPerHour = 3600;
inline constexpr int secondsPerDay = 24 * secondsPerHour;
inline constexpr int secondsPerWeek = 7 * secondsPerDay;
inline constexpr Instant microsPerSecond = 1'000'000;
inline constexpr Instant microsPerDay = secondsPerDay * microsPerSecond;

constexpr std::int64_t floorDivide(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr std::int64_t dayOf(Instant wallTime) {
    return floorDivide(wallTime, microsPerDay);
}

constexpr int secondOfDay(Instant wallTime) {
    return int((wallTime - dayOf(wallTime) * microsPerDay) / microsPerSecond);
}

/// Monday is 0.
constexpr int weekdayOf(Instant wallTime) {
    return int((dayOf(wallTime) % 7 + 10) % 7);
}

Instant now();
/// From days since 1970-01-01.
QDate dateOfDay(std::int64_t day);

/// A time zone as a table of offsets from 1900 to 2100, because QTimeZone is too slow to ask once a record.
/// Immutable, so any thread may use it.
class Clock {
public:
    /// Throws UsageError if the zone is unknown.
    explicit Clock(const QByteArray& zone = "UTC");

    const QByteArray& zone() const { return m_zone; }

    int offsetSeconds(Instant instant) const;

    /// When the offset next changes; INT64_MAX if it never does.
    Instant nextChange(Instant after) const;

    Instant toWallTime(Instant instant) const { return instant + offsetSeconds(instant) * microsPerSecond; }

    /// An hour that the clock repeats is read as its first passing, unless that lies before `notBefore`.
    /// An hour that it skips is read as if the clock had not changed yet.
    Instant fromWallTime(Instant wallTime, Instant notBefore = INT64_MIN) const;

    /// ISO 8601 with offset, and with a fraction where there is one.
    void appendIso(std::string& out, Instant instant) const;
    QString iso(Instant instant) const;
    /// Wall time in a QDateTime format, with the language's names for days and months.
    QString format(Instant instant, const QString& pattern) const;

private:
    QByteArray m_zone;
    std::vector<Instant> m_changes;
    std::vector<int> m_offsets;
};

/// "2 Sep – 29 Sep 2024".
QString periodText(QDate first, QDate last);

/// "08:05".
QString timeOfDayText(int secondOfDay);

} // namespace wayglass
