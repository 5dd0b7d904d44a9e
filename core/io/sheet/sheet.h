#pragma once

#include "core/base/progress.h"
#include "core/io/sheet/flaw.h"

#include <QStringList>

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace wayglass {

inline constexpr std::size_t longestRowBytes = 1 << 20;
inline constexpr std::size_t mostColumns = 1000;

[[noreturn]] void refuseOversizedRow();

/// A stretch of a file that one thread can cut into rows.
struct SheetPart {
    std::size_t index = 0;
    bool isLast = false;
    /// How much of the sheet this part and those before it are.
    double fraction = 0;
    std::string text;
    /// Set while the text is not yet UTF-8.
    QString encoding;
};

/// Rows that are not blank. Their cells are trimmed UTF-8.
class SheetRows {
public:
    struct Mark {
        std::uint32_t firstCell = 0;
        std::uint16_t width = 0;
        Flaw flaw = Flaw::None;
        /// The file stops within this row's line.
        bool endsAbruptly = false;
        /// From 1, after the lines of the parts before.
        std::int64_t line = 0;
    };

    std::size_t size() const { return m_marks.size(); }

    const Mark& mark(std::size_t row) const { return m_marks[row]; }

    std::span<const std::string_view> cells(std::size_t row) const {
        return {m_cells.data() + m_marks[row].firstCell, m_marks[row].width};
    }

    /// Empty if the row has no such column.
    std::string_view cell(std::size_t row, int column) const {
        const Mark& mark = m_marks[row];
        return unsigned(column) < mark.width ? m_cells[mark.firstCell + column] : std::string_view();
    }

    /// The text must outlive the rows.
    void addCell(std::string_view cell) {
        m_cells.emplace_back(cell.data(), cell.size());
        m_rowBytes += cell.size();
    }

    /// A copy that lasts as long as the rows.
    std::string_view keep(std::string_view text);

    /// Ends the row of the cells added since the last, and drops it if it is blank.
    void endRow(std::int64_t line, Flaw flaw = Flaw::None, bool endsAbruptly = false) {
        const std::size_t width = m_cells.size() - m_rowStart;
        if (width > mostColumns || m_rowBytes > longestRowBytes)
            refuseOversizedRow();
        if (m_rowBytes == 0)
            return abandonRow();
        Mark& mark = m_marks.emplace_back();
        mark.firstCell = std::uint32_t(std::exchange(m_rowStart, m_cells.size()));
        mark.width = std::uint16_t(width);
        mark.flaw = flaw;
        mark.endsAbruptly = endsAbruptly;
        mark.line = line;
        m_rowBytes = 0;
    }

    void addRow(std::int64_t line, std::initializer_list<std::string_view> cells, Flaw flaw = Flaw::None);
    void abandonRow();
    /// Returns how many there were to drop.
    std::size_t dropFirst(std::size_t count);
    void clear();

    /// The part's length in lines, where rows are not numbered from the start of their file.
    std::int64_t lineCount = 0;
    /// The end of the part's text, if it may be the start of a row that the next part finishes.
    std::string_view unfinished;
    /// Where a sheet is made of many files, the one that these rows are from.
    QString file;

private:
    std::vector<std::string_view> m_cells;
    std::vector<Mark> m_marks;
    std::deque<std::string> m_kept;
    std::size_t m_rowStart = 0;
    std::size_t m_rowBytes = 0;
};

/// Takes a sheet's rows part by part. Several work at once.
class PartReader {
public:
    PartReader() = default;
    virtual ~PartReader() = default;
    Q_DISABLE_COPY_MOVE(PartReader)

    /// Replaces what the last call gathered.
    virtual void read(const SheetRows& rows) = 0;
    /// Hands on what was gathered. Called for one part at a time, in the file's order.
    virtual void commit(const SheetRows& rows, std::int64_t linesBefore, double fraction) = 0;
};

/// Rows of text cells, whatever the file format. Everything after this point in an import is shared by all formats.
class Sheet {
public:
    Sheet() = default;
    virtual ~Sheet() = default;
    Q_DISABLE_COPY_MOVE(Sheet)

    static constexpr std::size_t headRows = 200;

    /// The first rows.
    const std::vector<QStringList>& head() const;
    /// Reads the rows from `head()[firstRow]` on, on all cores, holding only a few parts in memory.
    void read(std::size_t firstRow, const std::function<std::unique_ptr<PartReader>()>& makeReader,
              const Progress& progress) const;

    /// Whether, in this format, the point in a number such as "1.200" may well mark thousands.
    virtual bool mayGroupByPoint(const QString& /*number*/) const { return false; }

protected:
    /// Fills in the part whose index is set. There is at least one, and no call follows the last.
    using PartSource = std::function<void(SheetPart&)>;

    virtual PartSource open() const = 0;
    /// Called on any thread. The cells may point into the part.
    virtual void split(SheetPart& part, SheetRows& rows) const = 0;

private:
    void splitAfter(std::string_view unfinished, SheetPart& part, SheetRows& rows) const;

    mutable std::optional<std::vector<QStringList>> m_head;
};

std::string_view trimmed(std::string_view text);

} // namespace wayglass
