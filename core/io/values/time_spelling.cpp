#include "core/io/values/time_spelling.h"

#include <QtCore/qbytearrayview.h>

#include <algorithm>

namespace wayglass {

using namespace std::string_view_literals;

namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isLetter(char character) {
    return (character | 32) >= 'a' && (character | 32) <= 'z';
}

bool sameWord(std::string_view a, std::string_view b) {
    return QByteArrayView(a).compare(b, Qt::CaseInsensitive) == 0;
}

/// From 1; 0 if the word is no name's first three or more letters.
template <std::size_t count>
int positionOfName(std::string_view word, const std::array<std::string_view, count>& names) {
    const auto found = std::ranges::find_if(
        names, [&](std::string_view name) { return word.size() >= 3 && sameWord(name.substr(0, word.size()), word); });
    return found == names.end() ? 0 : int(found - names.begin()) + 1;
}

class TimeScanner {
public:
    explicit TimeScanner(std::string_view text) : m_rest(text) {}

    std::optional<TimeSpelling> scan() {
        while (!m_rest.empty())
            if (!(isDigit(m_rest[0]) ? scanNumber() : isLetter(m_rest[0]) ? scanWord() : scanMark()))
                return std::nullopt;
        return m_spelling;
    }

private:
    bool take(std::string_view prefix) {
        const bool found = m_rest.starts_with(prefix);
        m_rest.remove_prefix(found ? prefix.size() : 0);
        return found;
    }

    bool takeAny(std::initializer_list<std::string_view> prefixes) {
        return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return take(prefix); });
    }

    TimeSpelling::Number takeDigits(int most) {
        TimeSpelling::Number number;
        for (; number.digits < most && !m_rest.empty() && isDigit(m_rest[0]); m_rest.remove_prefix(1))
            number = {number.value * 10 + (m_rest[0] - '0'), number.digits + 1};
        return number;
    }

    bool hasDate() const { return m_spelling.numberCount + (m_spelling.namedMonth > 0 ? 1 : 0) >= 3; }

    bool scanNumber() {
        const std::size_t digits = std::ranges::find_if_not(m_rest, isDigit) - m_rest.begin();
        if (digits >= 8 && m_spelling.numberCount == 0) {
            m_spelling.numbers = {takeDigits(4), takeDigits(2), takeDigits(2)};
            m_spelling.numberCount = 3;
            return true;
        }
        if (hasDate() || (digits <= 2 && m_rest.substr(digits).starts_with(':')))
            return !m_spelling.sinceMidnight && scanTimeOfDay();
        m_spelling.numbers.at(m_spelling.numberCount++) = takeDigits(4);
        m_spelling.isDotted |= take(".");
        return digits <= 4;
    }

    bool scanTimeOfDay() {
        const std::string_view start = m_rest;
        const int hour = takeDigits(2).value;
        const bool hasMark = takeAny({":", ".", "时", "点", "："});
        const TimeSpelling::Number minute = takeDigits(2);
        takeAny({":", ".", "分", "："});
        const TimeSpelling::Number second = takeDigits(2);
        Instant micros = 0;
        if (second.digits > 0 && takeAny({".", ","})) {
            TimeSpelling::Number fraction = takeDigits(6);
            for (micros = fraction.value; fraction.digits < 6; ++fraction.digits)
                micros *= 10;
            takeDigits(9);
        }
        m_spelling.sinceMidnight =
            (hour * secondsPerHour + minute.value * 60 + second.value) * microsPerSecond + micros;
        m_spelling.timeOfDayText = start.substr(0, start.size() - m_rest.size());
        // One digit is what a cut-off line leaves.
        const bool isWhole = (minute.digits == 2 || (minute.digits == 0 && !hasMark)) && second.digits != 1;
        return isWhole && minute.value < 60 && second.value <= 60 && *m_spelling.sinceMidnight <= microsPerDay;
    }

    bool scanWord() {
        static constexpr std::array months{"january"sv,   "february"sv, "march"sv,    "april"sv,
                                           "may"sv,       "june"sv,     "july"sv,     "august"sv,
                                           "september"sv, "october"sv,  "november"sv, "december"sv};
        static constexpr std::array weekdays{"monday"sv, "tuesday"sv,  "wednesday"sv, "thursday"sv,
                                             "friday"sv, "saturday"sv, "sunday"sv};
        static constexpr std::array fillers{"t"sv, "at"sv, "of"sv, "st"sv, "nd"sv, "rd"sv, "th"sv, "m"sv};
        const auto inWord = [&](char character) {
            return isLetter(character) || (m_spelling.sinceMidnight && (character == '/' || character == '_'));
        };
        const std::string_view word(m_rest.begin(), std::ranges::find_if_not(m_rest, inWord));
        m_rest.remove_prefix(word.size());
        const auto is = [&](std::string_view other) { return sameWord(word, other); };
        if (const int month = positionOfName(word, months))
            m_spelling.namedMonth = month;
        else if (is("am") || is("pm") || is("a") || is("p"))
            m_spelling.isAfternoon = (word[0] | 32) == 'p';
        else if (is("z") || is("utc") || is("gmt"))
            m_spelling.offsetSeconds = m_spelling.offsetSeconds.value_or(0);
        else if (positionOfName(word, weekdays) == 0 && std::ranges::none_of(fillers, is))
            return std::exchange(m_spelling.zoneName, word).empty();
        return true;
    }

    bool scanMark() {
        if (const char sign = m_rest[0]; m_spelling.sinceMidnight && takeAny({"+", "-"})) {
            const TimeSpelling::Number hours = takeDigits(2);
            take(":");
            const int seconds = hours.value * secondsPerHour + takeDigits(2).value * 60;
            m_spelling.offsetSeconds = sign == '-' ? -seconds : seconds;
            return hours.digits > 0 && seconds <= 14 * secondsPerHour;
        }
        // Browsers follow the offset with the zone's long name in brackets.
        if (m_spelling.offsetSeconds && m_rest.starts_with('(') && m_rest.ends_with(')'))
            return take(m_rest);
        if (takeAny({"上午", "凌晨"}))
            m_spelling.isAfternoon = false;
        else if (takeAny({"下午", "晚上"}))
            m_spelling.isAfternoon = true;
        else
            return takeAny({" ", "-", "/", ".", ",", ":", "_", "[", "]", "(", ")", "'", "年", "月", "日", "秒",
                            "\u00A0", "\u202F"});
        return true;
    }

    std::string_view m_rest;
    TimeSpelling m_spelling;
};

} // namespace

std::optional<TimeSpelling> spellTime(std::string_view text) {
    return TimeScanner(text).scan();
}

} // namespace wayglass
