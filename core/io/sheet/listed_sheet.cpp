#include "core/io/sheet/listed_sheet.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace wayglass {

void ListedSheet::set(std::string_view header, std::string_view value) {
    // Records mostly name their values in one order.
    if (++m_latestColumn >= m_headers.size() || m_headers[m_latestColumn] != header)
        m_latestColumn = std::ranges::find(m_headers, header) - m_headers.begin();
    if (m_latestColumn == mostColumns)
        refuseOversizedRow();
    if (m_latestColumn == m_headers.size()) {
        m_headers.emplace_back(header);
        m_row.emplace_back();
    }
    if (m_row[m_latestColumn].empty())
        m_row[m_latestColumn] = m_parts.back().keep(trimmed(value));
}

void ListedSheet::set(std::string_view header, double value) {
    std::array<char, 32> digits{};
    // Whole numbers may be ids, which must not turn into 2e+09.
    const bool isWhole = std::abs(value) < 1e15 && value == std::floor(value);
    const auto written = isWhole ? std::to_chars(digits.data(), digits.data() + digits.size(), std::int64_t(value))
                                 : std::to_chars(digits.data(), digits.data() + digits.size(), value);
    set(header, std::isnan(value) ? std::string_view() : std::string_view(digits.data(), written.ptr));
}

void ListedSheet::endRow(std::int64_t line) {
    constexpr std::size_t rowsPerPart = 8192;
    for (std::string_view& cell : m_row)
        m_parts.back().addCell(std::exchange(cell, {}));
    m_parts.back().endRow(line);
    if (m_parts.back().size() == rowsPerPart)
        m_parts.emplace_back();
}

Sheet::PartSource ListedSheet::open() const {
    return [this](SheetPart& part) {
        part.isLast = part.index + 1 == m_parts.size();
        part.fraction = double(part.index + 1) / double(m_parts.size());
    };
}

void ListedSheet::split(SheetPart& part, SheetRows& rows) const {
    if (part.index == 0) {
        for (const std::string& header : m_headers)
            rows.addCell(header);
        rows.endRow(0);
    }
    const SheetRows& listed = m_parts[part.index];
    for (std::size_t row = 0; row < listed.size(); ++row) {
        for (int column = 0; column < std::ssize(m_headers); ++column)
            rows.addCell(listed.cell(row, column));
        rows.endRow(listed.mark(row).line);
    }
}

} // namespace wayglass
