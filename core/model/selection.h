#pragma once

#include "core/base/clock.h"
#include "core/base/geo.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace wayglass {

/// Some people, at some times, in some area. Each part that is left as it is selects everything.
struct Selection {
    static constexpr unsigned everyWeekday = 0x7F;

    /// Their keys.
    QStringList people;
    /// The period, without its end.
    Instant from = INT64_MIN;
    Instant to = INT64_MAX;
    /// From the start of one hour to the start of another, past midnight if that is earlier.
    int fromHour = 0;
    int toHour = 24;
    /// Monday is bit 0.
    unsigned weekdays = everyWeekday;
    std::vector<LatLon> area;

    bool hasPeriod() const { return from != INT64_MIN || to != INT64_MAX; }

    bool coversWholeWeek() const { return toHour - fromHour == 24 && weekdays == everyWeekday; }

    bool isEverything() const { return *this == Selection(); }

    bool coversHour(int hour) const {
        return fromHour < toHour ? hour >= fromHour && hour < toHour : hour >= fromHour || hour < toHour;
    }

    bool coversWeekday(int weekday) const { return (weekdays >> weekday & 1) != 0; }

    bool coversWallTime(Instant wallTime) const {
        return coversHour(secondOfDay(wallTime) / secondsPerHour) && coversWeekday(weekdayOf(wallTime));
    }

    bool covers(Instant instant, const Clock& clock) const {
        return instant >= from && instant < to && (coversWholeWeek() || coversWallTime(clock.toWallTime(instant)));
    }

    /// Whether each of `ids` is selected.
    std::vector<bool> coversPeople(const QStringList& ids) const;

    /// The period, weekdays and hours in words; empty if all times are covered.
    QString describeTimes(const Clock& clock) const;
    /// With the number of people and the area too. It names nobody.
    QString describe(const Clock& clock) const;

    /// The people are only counted, and come back as so many empty ids.
    QJsonObject toJson() const;
    static Selection fromJson(const QJsonObject& object);

    bool operator==(const Selection&) const = default;
};

} // namespace wayglass
