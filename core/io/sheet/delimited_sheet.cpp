#include "core/io/sheet/delimited_sheet.h"

#include "core/base/error.h"
#include "core/io/sheet/row_splitter.h"

#include <map>

namespace wayglass {

namespace {

std::string_view firstLines(std::string_view text) {
    std::size_t end = 0;
    for (std::size_t line = 0; line < 2 * Sheet::headRows && end < text.size(); ++line)
        end = std::min(text.find_first_of("\r\n", end), text.size() - 1) + 1;
    return text.substr(0, end);
}

struct Regularity {
    /// How many rows have the commonest number of cells above one.
    int alike = 0;
    int rows = 0;
};

Regularity regularityOf(std::string_view text, char separator) {
    SheetRows rows;
    try {
        splitRows(text, separator, true, rows);
    } catch (const Error&) {
        return {};
    }
    std::map<std::size_t, int> rowsByWidth;
    Regularity regularity{.rows = int(rows.size())};
    for (std::size_t row = 0; row < rows.size(); ++row)
        if (const SheetRows::Mark& mark = rows.mark(row); mark.width > 1 && mark.flaw == Flaw::None)
            regularity.alike = std::max(regularity.alike, ++rowsByWidth[mark.width]);
    return regularity;
}

char separatorOf(std::string_view text) {
    // Commas and spaces also stand within numbers and times, so they win only by a margin.
    constexpr std::array<std::pair<char, double>, 5> candidates{
        {{'\t', 1}, {';', 0.99}, {'|', 0.98}, {',', 0.8}, {' ', 0.4}}};
    std::pair<char, double> best{',', 0};
    for (const auto& [separator, trust] : candidates) {
        const Regularity regularity = regularityOf(text, separator);
        // A single column under a header such as "Student ID" has no separator at all.
        if (trust * regularity.alike > best.second && (separator != ' ' || 2 * regularity.alike > regularity.rows))
            best = {separator, trust * regularity.alike};
    }
    return best.first;
}

} // namespace

DelimitedSheet::DelimitedSheet(InputFile file, QString encoding, std::size_t partBytes)
    : m_file(std::move(file)), m_encoding(std::move(encoding)), m_partBytes(partBytes) {
    SheetPart first;
    TextStream(m_file, m_encoding).next(first);
    if (!first.encoding.isEmpty())
        m_encoding = first.encoding;
    decodePart(first);
    m_separator = separatorOf(firstLines(first.text));
}

Sheet::PartSource DelimitedSheet::open() const {
    return std::bind_front(&TextStream::next, TextStream(m_file, m_encoding, lastLineEnd, m_partBytes));
}

void DelimitedSheet::split(SheetPart& part, SheetRows& rows) const {
    splitRows(part.text, m_separator, part.isLast, rows);
}

} // namespace wayglass
