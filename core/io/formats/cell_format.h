#pragma once

#include <string>
#include <string_view>

namespace wayglass {

/// What a spreadsheet's number format makes of a number, as far as its meaning goes.
class CellFormat {
public:
    CellFormat() = default;
    /// A built-in format has only its number.
    CellFormat(int number, std::string_view code);

    /// Spells a stored number as a person would read it: a date, a duration, or an id with its leading zeros. Returns
    /// either `stored` or `buffer`.
    std::string_view spell(std::string_view stored, bool countsFrom1904, std::string& buffer) const;

private:
    bool m_hasDate = false;
    bool m_hasClock = false;
    std::size_t m_paddedDigits = 0;
};

} // namespace wayglass
