#include "core/io/values/time_reader.h"

#include "core/base/tr.h"
#include "core/io/values/values.h"

#include <QTimeZone>

#include <bit>
#include <chrono>
#include <cmath>

namespace wayglass {

using namespace std::string_view_literals;

namespace {

// A device without a clock reports 1970, which is no time.
constexpr Instant earliestTime = 365 * microsPerDay;
constexpr Instant latestTime = 47'482 * microsPerDay;

std::optional<Instant> midnightOf(int year, int month, int day) {
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month), std::chrono::day(day)};
    if (month > 12 || day > 31 || !date.ok())
        return std::nullopt;
    return std::chrono::sys_days(date).time_since_epoch().count() * microsPerDay;
}

bool isInRange(std::optional<Instant> time) {
    return time && *time >= earliestTime && *time < latestTime;
}

std::optional<Instant> midnightOf(const TimeSpelling& spelling, DateOrder order) {
    const auto [first, second, third] = spelling.numbers;
    const auto date = [](TimeSpelling::Number year, int month, int day) {
        return midnightOf(year.digits != 2 ? year.value : year.value + (year.value < 70 ? 2000 : 1900), month, day);
    };
    if (spelling.numberCount != (spelling.namedMonth > 0 ? 2 : 3))
        return std::nullopt;
    if (spelling.namedMonth > 0)
        return first.digits == 4 ? date(first, spelling.namedMonth, second.value)
                                 : date(second, spelling.namedMonth, first.value);
    switch (spelling.needsDateOrder() ? order : DateOrder::YearFirst) {
    case DateOrder::YearFirst:
        return date(first, second.value, third.value);
    case DateOrder::DayFirst:
        return date(third, second.value, first.value);
    case DateOrder::MonthFirst:
        return date(third, first.value, second.value);
    default:
        return std::nullopt;
    }
}

/// Offsets in minutes. CST, IST and BST each stand for several zones.
constexpr std::array<std::pair<std::string_view, int>, 30> zoneAbbreviations{
    {{"EST", -300}, {"EDT", -240}, {"CST", -360}, {"CST", 480},   {"CDT", -300},  {"MST", -420},
     {"MDT", -360}, {"PST", -480}, {"PDT", -420}, {"AKST", -540}, {"AKDT", -480}, {"HST", -600},
     {"WET", 0},    {"WEST", 60},  {"BST", 60},   {"BST", 360},   {"CET", 60},    {"CEST", 120},
     {"EET", 120},  {"EEST", 180}, {"MSK", 180},  {"IST", 330},   {"IST", 60},    {"IST", 120},
     {"HKT", 480},  {"SGT", 480},  {"JST", 540},  {"KST", 540},   {"AEST", 600},  {"AEDT", 660}}};

} // namespace

void DateOrderEvidence::add(std::string_view cell, Spellings& known) {
    Instant timeOfDay = 0;
    const TimeSpelling* spelling = known.find(cell, timeOfDay, std::identity());
    const std::optional<TimeSpelling> fresh = spelling ? std::nullopt : spellTime(cell);
    spelling = fresh ? &*fresh : spelling;
    if (!spelling || !spelling->needsDateOrder())
        return;
    if (m_count++ == 0)
        m_example = cell;
    const auto [first, second, third] = spelling->numbers;
    m_dayFirst += first.value > 12 && second.value <= 12;
    m_monthFirst += second.value > 12 && first.value <= 12;
    m_dotted += spelling->isDotted;
    if (third.digits == 2) {
        m_firstValues |= 1ULL << (first.value % 64);
        m_lastValues |= 1ULL << (third.value % 64);
    }
}

void DateOrderEvidence::merge(const DateOrderEvidence& other) {
    if (m_count == 0)
        m_example = other.m_example;
    m_count += other.m_count;
    m_dayFirst += other.m_dayFirst;
    m_monthFirst += other.m_monthFirst;
    m_dotted += other.m_dotted;
    m_firstValues |= other.m_firstValues;
    m_lastValues |= other.m_lastValues;
}

DateOrder DateOrderEvidence::order() const {
    if (m_count == 0)
        return DateOrder::Unknown;
    // In 24/09/02 the year may come first, unless the first number varies more than the last.
    const bool mayStartWithYear = m_lastValues != 0 && std::popcount(m_firstValues) <= std::popcount(m_lastValues);
    // One date in a hundred against the rest is a typing error, and is rejected as a row.
    if (m_monthFirst > 100 * m_dayFirst)
        return DateOrder::MonthFirst;
    if (!mayStartWithYear && (m_dayFirst > 100 * m_monthFirst || (m_monthFirst == 0 && m_dotted == m_count)))
        return DateOrder::DayFirst;
    const QString problem = m_dayFirst > 0 && m_monthFirst > 0
                                ? Tr::tr("Some dates have the day first and some the month, as \"%1\" may. Correct the "
                                         "file, or choose the date order (--date-order dmy or mdy).")
                                : Tr::tr("Dates such as \"%1\" can be read in more than one way. Choose the date order "
                                         "(--date-order dmy, mdy or ymd).");
    throw AmbiguousDates(problem.arg(QString::fromStdString(m_example)));
}

std::optional<Instant> TimeReader::read(std::string_view cell, Instant notBefore) {
    Instant time = 0;
    return read(cell, notBefore, time) ? std::optional(time) : std::nullopt;
}

bool TimeReader::readAfresh(std::string_view cell, Instant notBefore, Instant& time) {
    const auto found = readAny(cell, notBefore);
    time = found.value_or(0);
    return isInRange(found);
}

bool TimeReader::isOutOfRange(std::string_view cell) {
    const auto time = readAny(cell, INT64_MIN);
    return time && !isInRange(time);
}

TimeReader::Day TimeReader::learnDay(const TimeSpelling& spelling) {
    const auto midnight = midnightOf(spelling, m_order);
    if (!midnight)
        return {};
    try {
        const auto first = inSpelledZone(*midnight, spelling, INT64_MIN);
        const auto last = inSpelledZone(*midnight + microsPerDay - 1, spelling, INT64_MAX);
        return {isInRange(first) && isInRange(last) && *last - *first == microsPerDay - 1, first.value_or(0),
                spelling.isAfternoon};
    } catch (const Error&) {
        // On the day that the clock changes, an abbreviation fits only some of the hours.
        return {};
    }
}

Instant TimeReader::onClock(Instant wallTime, Instant notBefore) {
    m_usedClock = true;
    return m_clock.fromWallTime(wallTime, notBefore);
}

std::optional<Instant> TimeReader::readAny(std::string_view cell, Instant notBefore) {
    if (const auto number = readNumber(cell))
        return readNumeric(cell, *number, notBefore);
    return readSpelled(cell, notBefore);
}

/// Within the years that are accepted, each way of writing a time as a number has its own range.
std::optional<Instant> TimeReader::readNumeric(std::string_view cell, double number, Instant notBefore) {
    if (number > 25'934 && number < 73'051)
        return onClock(std::llround((number - 25'569) * secondsPerDay) * microsPerSecond, notBefore);
    for (const double scale : {1.0, 1e4, 1e6})
        if (number >= 1971'01'01 * scale && number < 2100'01'01 * scale)
            return readSpelled(cell, notBefore);
    // A spreadsheet shows a long number as 1.36438E+09, and saves it so, hours off.
    if (std::ranges::any_of(cell.substr(0, 10), [](char character) { return (character | 32) == 'e'; }))
        return std::nullopt;
    for (const double microsPerUnit : {1e6, 1e3, 1.0, 1e-3})
        if (const double micros = number * microsPerUnit; micros >= 10.0 * earliestTime && micros < double(latestTime))
            return std::llround(micros);
    return std::nullopt;
}

std::optional<Instant> TimeReader::readSpelled(std::string_view cell, Instant notBefore) {
    const auto spelling = spellTime(cell);
    const auto midnight = spelling ? midnightOf(*spelling, m_order) : std::nullopt;
    if (!midnight)
        return std::nullopt;
    const Instant timeOfDay =
        spelling->sinceMidnight ? onFullClock(*spelling->sinceMidnight, spelling->isAfternoon) : 0;
    return inSpelledZone(*midnight + timeOfDay, *spelling, notBefore);
}

std::optional<Instant> TimeReader::inSpelledZone(Instant wallTime, const TimeSpelling& spelling, Instant notBefore) {
    if (spelling.offsetSeconds)
        return wallTime - *spelling.offsetSeconds * microsPerSecond;
    return spelling.zoneName.empty() ? onClock(wallTime, notBefore)
                                     : inNamedZone(wallTime, spelling.zoneName, notBefore);
}

std::optional<Instant> TimeReader::inNamedZone(Instant wallTime, std::string_view name, Instant notBefore) {
    if (name.contains('/')) {
        auto known = m_namedClocks.find(name);
        if (known == m_namedClocks.end()) {
            const QByteArray zone = QByteArrayView(name).toByteArray();
            if (!QTimeZone::isTimeZoneIdAvailable(zone))
                return std::nullopt;
            known = m_namedClocks.emplace(name, Clock(zone)).first;
        }
        return known->second.fromWallTime(wallTime, notBefore);
    }
    const auto meanings = std::ranges::count(zoneAbbreviations, name, &std::pair<std::string_view, int>::first);
    for (const auto& [abbreviation, minutes] : zoneAbbreviations) {
        const Instant instant = wallTime - minutes * 60 * microsPerSecond;
        if (abbreviation == name && (meanings == 1 || m_clock.toWallTime(instant) == wallTime))
            return instant;
    }
    if (meanings > 1)
        throw Error(Tr::tr("\"%1\" stands for several time zones. Choose the one that is meant (--timezone).")
                        .arg(QString::fromUtf8(name)));
    return std::nullopt;
}

} // namespace wayglass
