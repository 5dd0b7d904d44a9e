#include "core/io/sheet/row_splitter.h"

#include "core/io/sheet/cell_ends.h"

#include <algorithm>
#include <bit>

namespace wayglass {

namespace {

/// Walks over the bytes that can end a cell, which vector instructions have marked beforehand.
class CellEnds {
public:
    explicit CellEnds(const std::vector<std::uint64_t>& marks) : m_marks(marks.data()), m_left(marks[0]) {}

    std::size_t take() {
        while (m_left == 0)
            m_left = m_marks[++m_word];
        const std::size_t position = m_word * 64 + std::countr_zero(m_left);
        m_left &= m_left - 1;
        return position;
    }

    void moveTo(std::size_t position) {
        m_word = position / 64;
        m_left = m_marks[m_word] & (~std::uint64_t{0} << (position % 64));
    }

private:
    const std::uint64_t* m_marks;
    std::size_t m_word = 0;
    std::uint64_t m_left;
};

/// A cell that starts with a blank or a quote.
struct DressedCell {
    enum class Form { Plain, Quoted, BrokenQuote, Unfinished };

    Form form = Form::Plain;
    /// Where a quoted cell's separator is, or where any other cell starts.
    std::size_t position = 0;
    std::string_view content;
    std::int64_t innerLines = 0;
};

std::size_t afterBlanks(std::string_view text, std::size_t position, char separator) {
    while (position < text.size() && (text[position] == ' ' || (text[position] == '\t' && separator != '\t')))
        ++position;
    return position;
}

std::string_view withoutEscapes(std::string_view cell, SheetRows& rows) {
    std::string plain;
    for (std::size_t index = 0; index < cell.size(); index += cell[index] == '"' ? 2 : 1)
        plain += cell[index];
    return rows.keep(plain);
}

/// A quote that is not closed at a cell's end is broken: it would otherwise swallow the rows after it.
DressedCell readDressedCell(std::string_view text, std::size_t position, char separator, bool isLast, SheetRows& rows) {
    using enum DressedCell::Form;
    const std::size_t start = afterBlanks(text, position, separator);
    if (start == text.size() || text[start] != '"')
        return {Plain, start};
    const std::string_view rest = text.substr(start + 1, longestRowBytes);
    std::size_t closing = rest.find('"');
    bool hasEscapes = false;
    for (; closing != std::string_view::npos && rest.substr(closing).starts_with("\"\"");
         closing = rest.find('"', closing + 2))
        hasEscapes = true;
    if (closing == std::string_view::npos)
        return {isLast || rest.size() == longestRowBytes ? BrokenQuote : Unfinished, start};
    std::size_t end = start + closing + 2;
    if (separator != ' ')
        end = afterBlanks(text, end, separator);
    if (end < text.size() && !endsCell(text[end], separator))
        return {BrokenQuote, start};
    const std::string_view cell = rest.substr(0, closing);
    return {Quoted, end, trimmed(hasEscapes ? withoutEscapes(cell, rows) : cell),
            cell.contains('\n') ? std::ranges::count(cell, '\n') : 0};
}

} // namespace

void splitRows(std::string_view text, char separator, bool isLast, SheetRows& rows) {
    using enum DressedCell::Form;
    thread_local std::vector<std::uint64_t> marks;
    markCellEnds(text, separator, marks);
    CellEnds ends(marks);
    const auto isDressing = [](char character) { return std::uint8_t(character) <= '"'; };
    std::int64_t lines = 0;
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t rowStart = position;
        const std::int64_t line = ++lines;
        Flaw flaw = Flaw::None;
        std::size_t end = 0;
        do {
            if (position < text.size() && isDressing(text[position])) [[unlikely]] {
                const DressedCell cell = readDressedCell(text, position, separator, isLast, rows);
                if (cell.form == Unfinished) {
                    rows.abandonRow();
                    rows.unfinished = text.substr(rowStart);
                    rows.lineCount = line - 1;
                    return rows.unfinished.size() > 2 * longestRowBytes ? refuseOversizedRow() : void();
                }
                ends.moveTo(position = cell.position);
                if (cell.form == Quoted) {
                    rows.addCell(cell.content);
                    lines += cell.innerLines;
                    position = (end = ends.take()) + 1;
                    continue;
                }
                flaw = cell.form == BrokenQuote ? Flaw::BrokenQuote : flaw;
            }
            end = ends.take();
            const std::string_view cell(text.data() + position, end - position);
            rows.addCell(!cell.empty() && isDressing(cell.back()) ? trimmed(cell) : cell);
            position = end + 1;
        } while (end < text.size() && text[end] != '\n' && text[end] != '\r');
        if (position < text.size() && text[end] == '\r' && text[position] == '\n')
            position = ends.take() + 1;
        rows.endRow(line, flaw, end == text.size());
    }
    rows.lineCount = lines;
}

} // namespace wayglass
