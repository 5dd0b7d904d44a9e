#pragma once

#include "core/base/short_text.h"
#include "core/io/values/time_spelling.h"

#include <string>
#include <unordered_map>

namespace wayglass {

/// A column holds few days, however it spells them. This remembers a `Day` for each text that stands around the time
/// of day, which leaves only "8:05:00" to be read in most cells.
template <class Day>
class DayMemo {
public:
    /// Null if the cell has no plain time of day. `learn(spelling)` is asked once for each day. The result lasts until
    /// the next call.
    template <class Learn>
    const Day* find(std::string_view cell, Instant& sinceMidnight, const Learn& learn) {
        if (m_latest && cell.size() >= m_before.size() + m_after.size() &&
            sameText(std::string_view(cell.begin(), cell.begin() + m_before.size()), m_before) &&
            sameText(cell.substr(cell.size() - m_after.size()), m_after) &&
            readWhole(cell.substr(m_before.size(), cell.size() - m_before.size() - m_after.size()), sinceMidnight))
            return m_latest;
        return look(cell, sinceMidnight, learn);
    }

private:
    static unsigned digit(char character) { return unsigned(character - '0'); }

    static bool readWhole(std::string_view text, Instant& sinceMidnight) {
        if (text.size() < 4)
            return false;
        const std::size_t colon = text[1] == ':' ? 1 : 2;
        bool isPlain = true;
        const auto sixtieths = [&](std::size_t mark) {
            isPlain &= text[mark] == ':' && digit(text[mark + 1]) < 6 && digit(text[mark + 2]) < 10;
            return digit(text[mark + 1]) * 10 + digit(text[mark + 2]);
        };
        const bool hasSeconds = text.size() >= colon + 6;
        if (!hasSeconds && text.size() != colon + 3)
            return false;
        const unsigned hour = colon == 1 ? digit(text[0]) : digit(text[0]) * 10 + digit(text[1]);
        const unsigned second = hour * secondsPerHour + sixtieths(colon) * 60 + (hasSeconds ? sixtieths(colon + 3) : 0);
        sinceMidnight = second * microsPerSecond;
        if (text.size() > colon + 6) {
            isPlain &= text[colon + 6] == '.' && text.size() <= colon + 16;
            Instant unit = microsPerSecond;
            for (const char character : text.substr(colon + 7)) {
                isPlain &= digit(character) < 10;
                sinceMidnight += digit(character) * (unit /= 10);
            }
        }
        return isPlain && digit(text[0]) < 10 && digit(text[colon - 1]) < 10 && hour < 24;
    }

    template <class Learn>
    [[gnu::noinline]] const Day* look(std::string_view cell, Instant& sinceMidnight, const Learn& learn) {
        constexpr std::size_t mostDays = 100'000;
        const std::size_t colon = cell.find(':');
        if (colon == std::string_view::npos || colon == 0)
            return nullptr;
        const std::size_t begin = colon - (colon > 1 && digit(cell[colon - 2]) < 10 ? 2 : 1);
        std::size_t end = colon;
        while (end < cell.size() && (digit(cell[end]) < 10 || cell[end] == ':' || cell[end] == '.'))
            ++end;
        const std::string_view timeOfDay = cell.substr(begin, end - begin);
        if (!readWhole(timeOfDay, sinceMidnight))
            return nullptr;
        m_latest = nullptr;
        m_key.assign(cell.substr(0, begin)).append(1, ':').append(cell.substr(end));
        auto known = m_days.find(m_key);
        if (known == m_days.end()) {
            const auto spelling = spellTime(cell);
            if (!spelling || spelling->timeOfDayText.data() != timeOfDay.data() ||
                spelling->timeOfDayText.size() != timeOfDay.size())
                return nullptr;
            if (m_days.size() == mostDays)
                m_days.clear();
            known = m_days.emplace(m_key, learn(*spelling)).first;
        }
        m_before = std::string_view(known->first).substr(0, begin);
        m_after = std::string_view(known->first).substr(begin + 1);
        return m_latest = &known->second;
    }

    std::unordered_map<std::string, Day> m_days;
    std::string m_key;
    std::string_view m_before;
    std::string_view m_after;
    const Day* m_latest = nullptr;
};

} // namespace wayglass
