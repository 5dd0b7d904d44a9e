#pragma once

#include "core/base/error.h"
#include "core/io/values/day_memo.h"

#include <map>
#include <string>

namespace wayglass {

enum class DateOrder { Unknown, DayFirst, MonthFirst, YearFirst };

/// A column's dates can be read in more than one way, so the user must choose.
class AmbiguousDates : public Error {
public:
    using Error::Error;
};

/// Gathers what a column's dates say about their order.
class DateOrderEvidence {
public:
    using Spellings = DayMemo<TimeSpelling>;

    void add(std::string_view cell, Spellings& known);
    void merge(const DateOrderEvidence& other);

    bool isNeeded() const { return m_count > 0; }

    /// Throws AmbiguousDates if the dates allow two orders, or contradict each other.
    DateOrder order() const;

private:
    std::int64_t m_count = 0;
    std::int64_t m_dayFirst = 0;
    std::int64_t m_monthFirst = 0;
    std::int64_t m_dotted = 0;
    /// The values that the first and last numbers take, as bits, where the year has two digits.
    std::uint64_t m_firstValues = 0;
    std::uint64_t m_lastValues = 0;
    std::string m_example;
};

/// Reads one column's times. The clock must outlive it; each thread needs its own reader.
class TimeReader {
public:
    TimeReader(const Clock& clock, DateOrder order) : m_clock(clock), m_order(order) {}

    /// False if the cell is no time between 1971 and 2099. `notBefore` settles an hour that the clock repeats.
    bool read(std::string_view cell, Instant notBefore, Instant& time) {
        const Day* day = m_days.find(cell, time, [this](const TimeSpelling& spelling) { return learnDay(spelling); });
        if (!day || !day->isRegular)
            return readAfresh(cell, notBefore, time);
        time = day->midnight + onFullClock(time, day->isAfternoon);
        return true;
    }

    std::optional<Instant> read(std::string_view cell, Instant notBefore = INT64_MIN);
    /// The same, without what earlier cells have taught.
    bool readAfresh(std::string_view cell, Instant notBefore, Instant& time);
    /// Whether the cell is a time, but not of those years.
    bool isOutOfRange(std::string_view cell);

    /// Whether any time came without a zone of its own.
    bool usedClock() const { return m_usedClock; }

private:
    struct Day {
        /// Whether it lasts 24 hours, all within the years that are accepted.
        bool isRegular = false;
        Instant midnight = 0;
        std::optional<bool> isAfternoon;
    };

    static Instant onFullClock(Instant sinceMidnight, std::optional<bool> isAfternoon) {
        constexpr Instant halfDay = microsPerDay / 2;
        return isAfternoon ? sinceMidnight % halfDay + (*isAfternoon ? halfDay : 0) : sinceMidnight;
    }

    Day learnDay(const TimeSpelling& spelling);
    std::optional<Instant> readAny(std::string_view cell, Instant notBefore);
    std::optional<Instant> inSpelledZone(Instant wallTime, const TimeSpelling& spelling, Instant notBefore);
    std::optional<Instant> readNumeric(std::string_view cell, double number, Instant notBefore);
    std::optional<Instant> readSpelled(std::string_view cell, Instant notBefore);
    std::optional<Instant> inNamedZone(Instant wallTime, std::string_view name, Instant notBefore);
    Instant onClock(Instant wallTime, Instant notBefore);

    const Clock& m_clock;
    DateOrder m_order;
    bool m_usedClock = false;
    DayMemo<Day> m_days;
    std::map<std::string, Clock, std::less<>> m_namedClocks;
};

} // namespace wayglass
