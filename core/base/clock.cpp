#include "core/base/clock.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <algorithm>
#include <chrono>

namespace wayglass {

namespace {

void appendDigits(std::string& out, std::int64_t value, int digits) {
    out.append(digits, '0');
    for (auto digit = out.rbegin(); digits-- > 0; ++digit, value /= 10)
        *digit = char('0' + value % 10);
}

} // namespace

Clock::Clock(const QByteArray& zone) : m_zone(zone) {
    const QTimeZone rules(zone);
    if (!rules.isValid())
        throw UsageError(Tr::tr("There is no time zone called \"%1\". Use a name such as Asia/Shanghai or UTC+08:00.")
                             .arg(QString::fromUtf8(zone)));
    const QDateTime first(QDate(1900, 1, 1), QTime(0, 0), QTimeZone::UTC);
    m_offsets.push_back(rules.offsetFromUtc(first));
    for (const QTimeZone::OffsetData& change : rules.transitions(first, first.addYears(201))) {
        m_changes.push_back(change.atUtc.toMSecsSinceEpoch() * 1000);
        m_offsets.push_back(change.offsetFromUtc);
    }
}

int Clock::offsetSeconds(Instant instant) const {
    if (m_changes.empty() || instant >= m_changes.back())
        return m_offsets.back();
    return m_offsets[std::ranges::upper_bound(m_changes, instant) - m_changes.begin()];
}

Instant Clock::nextChange(Instant after) const {
    const auto next = std::ranges::upper_bound(m_changes, after);
    return next == m_changes.end() ? INT64_MAX : *next;
}

Instant Clock::fromWallTime(Instant wallTime, Instant notBefore) const {
    const Instant underOldOffset = wallTime - offsetSeconds(wallTime - microsPerDay) * microsPerSecond;
    const Instant underNewOffset = wallTime - offsetSeconds(wallTime + microsPerDay) * microsPerSecond;
    if (underOldOffset == underNewOffset || toWallTime(underNewOffset) != wallTime)
        return underOldOffset;
    return toWallTime(underOldOffset) == wallTime && underOldOffset >= notBefore ? underOldOffset : underNewOffset;
}

void Clock::appendIso(std::string& out, Instant instant) const {
    const int offsetMinutes = offsetSeconds(instant) / 60;
    const Instant wall = instant + offsetMinutes * 60 * microsPerSecond;
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(dayOf(wall)))};
    const auto field = [&](char prefix, std::int64_t value, int digits) {
        out += prefix;
        appendDigits(out, value, digits);
    };
    const int second = secondOfDay(wall);
    appendDigits(out, int(date.year()), 4);
    field('-', unsigned(date.month()), 2);
    field('-', unsigned(date.day()), 2);
    field('T', second / secondsPerHour, 2);
    field(':', second / 60 % 60, 2);
    field(':', second % 60, 2);
    if (const Instant micros = wall - floorDivide(wall, microsPerSecond) * microsPerSecond; micros % 1000 != 0)
        field('.', micros, 6);
    else if (micros != 0)
        field('.', micros / 1000, 3);
    field(offsetMinutes < 0 ? '-' : '+', std::abs(offsetMinutes) / 60, 2);
    field(':', std::abs(offsetMinutes) % 60, 2);
}

QString Clock::iso(Instant instant) const {
    std::string text;
    appendIso(text, instant);
    return QString::fromLatin1(text);
}

QString Clock::format(Instant instant, const QString& pattern) const {
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(floorDivide(toWallTime(instant), 1000), QTimeZone::UTC),
                              pattern);
}

Instant now() {
    return QDateTime::currentMSecsSinceEpoch() * 1000;
}

QDate dateOfDay(std::int64_t day) {
    return QDate(1970, 1, 1).addDays(day);
}

QString periodText(QDate first, QDate last) {
    const QString end = QLocale().toString(last, Tr::tr("d MMM yyyy"));
    const QString pattern = first.year() == last.year() ? Tr::tr("d MMM") : Tr::tr("d MMM yyyy");
    return first == last ? end : QLocale().toString(first, pattern) + " – " + end;
}

QString timeOfDayText(int secondOfDay) {
    return QString::asprintf("%02d:%02d", secondOfDay / secondsPerHour, secondOfDay / 60 % 60);
}

} // namespace wayglass
