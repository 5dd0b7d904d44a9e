#include "widgets/views/explore/calendar_step.h"

#include "core/base/tr.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace wayglass {

namespace {

constexpr std::int64_t secondsPerMonth = 2'629'746;

constexpr std::array<std::int64_t, 15> roundSeconds{10,
                                                    60,
                                                    300,
                                                    900,
                                                    secondsPerHour,
                                                    3 * secondsPerHour,
                                                    6 * secondsPerHour,
                                                    secondsPerDay,
                                                    secondsPerWeek,
                                                    secondsPerMonth,
                                                    3 * secondsPerMonth,
                                                    12 * secondsPerMonth,
                                                    24 * secondsPerMonth,
                                                    120 * secondsPerMonth,
                                                    1200 * secondsPerMonth};

} // namespace

CalendarStep::CalendarStep(double leastSeconds)
    : m_seconds(*std::lower_bound(roundSeconds.begin(), roundSeconds.end() - 1, leastSeconds)) {}

int CalendarStep::months() const {
    return int(m_seconds / secondsPerMonth);
}

Instant CalendarStep::floor(Instant instant, const Clock& clock) const {
    using namespace std::chrono;
    const Instant wall = clock.toWallTime(instant);
    // An hour that the clock repeats is two hours, and one that it skips is none.
    if (m_seconds <= secondsPerHour)
        return instant - (wall - floorDivide(wall, length()) * length());
    if (m_seconds == secondsPerWeek)
        return clock.fromWallTime((dayOf(wall) - weekdayOf(wall)) * microsPerDay);
    if (months() == 0)
        return clock.fromWallTime(floorDivide(wall, length()) * length());
    const year_month_day date{sys_days(days(dayOf(wall)))};
    const int first = (int(date.year()) * 12 + int(unsigned(date.month())) - 1) / months() * months();
    return clock.fromWallTime(sys_days(year(first / 12) / (first % 12 + 1) / 1).time_since_epoch().count() *
                              microsPerDay);
}

Instant CalendarStep::next(Instant start, const Clock& clock) const {
    return m_seconds <= secondsPerHour ? start + length()
                                       : std::max(floor(start + length() * 3 / 2, clock), start + length() / 2);
}

QString CalendarStep::tickText(Instant start, const Clock& clock) const {
    return clock.format(start, months() >= 12                              ? "yyyy"
                               : months() > 0                              ? Tr::tr("MMM yyyy")
                               : secondOfDay(clock.toWallTime(start)) == 0 ? Tr::tr("ddd d MMM")
                               : m_seconds < 60                            ? "HH:mm:ss"
                                                                           : "HH:mm");
}

QString CalendarStep::name() const {
    return months() > 1                  ? Tr::tr("%1 months").arg(months())
           : months() == 1               ? Tr::tr("a month")
           : m_seconds == secondsPerWeek ? Tr::tr("a week")
           : m_seconds == secondsPerDay  ? Tr::tr("a day")
           : m_seconds >= secondsPerHour ? Tr::tr("%1 h").arg(m_seconds / secondsPerHour)
           : m_seconds >= 60             ? QString::number(m_seconds / 60) + ' ' + Tr::tr("min")
                                         : Tr::tr("%1 s").arg(m_seconds);
}

} // namespace wayglass
