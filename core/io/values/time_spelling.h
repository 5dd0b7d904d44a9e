#pragma once

#include "core/base/clock.h"

#include <array>
#include <optional>
#include <string_view>

namespace wayglass {

/// The parts of a written date and time, before it is known which number is the day.
struct TimeSpelling {
    struct Number {
        int value = 0;
        int digits = 0;
    };

    std::array<Number, 3> numbers{};
    int numberCount = 0;
    /// 1 to 12 if the month is a word.
    int namedMonth = 0;
    bool isDotted = false;
    std::optional<Instant> sinceMidnight;
    /// Within the text that was spelled.
    std::string_view timeOfDayText;
    /// Set for a 12-hour clock. `sinceMidnight` is as written.
    std::optional<bool> isAfternoon;
    std::optional<int> offsetSeconds;
    /// An abbreviation or an IANA name, within the text that was spelled.
    std::string_view zoneName;

    /// Whether this is like 01/02/2024, where only the column can tell day from month.
    bool needsDateOrder() const { return numberCount == 3 && namedMonth == 0 && numbers[0].digits <= 2; }
};

/// Nothing if the text holds anything but a date, a time of day and a zone.
std::optional<TimeSpelling> spellTime(std::string_view text);

} // namespace wayglass
