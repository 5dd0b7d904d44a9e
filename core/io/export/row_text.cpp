#include "core/io/export/row_text.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <QIODevice>

#include <charconv>

namespace wayglass {

WriteText writerTo(QIODevice& out) {
    return [&](std::string_view text) {
        if (out.write(text.data(), qint64(text.size())) < 0)
            throw Error(Tr::tr("Cannot write the table: %1").arg(out.errorString()));
    };
}

CellSpeller::CellSpeller(const Table& table, const Clock& clock,
                         const std::function<std::string(const QString&)>& spellLabel)
    : m_table(table), m_clock(clock) {
    for (const Column& column : table.columns)
        std::ranges::transform(column.labels, std::back_inserter(m_labels.emplace_back()), spellLabel);
}

void CellSpeller::append(std::string& out, std::size_t column, std::size_t row) const {
    const Column& cells = m_table.columns[column];
    if (cells.isCoded())
        return void(out += m_labels[column][cells.codes[row]]);
    if (cells.type == ColumnType::Time)
        return m_clock.appendIso(out, cells.integers[row]);
    std::array<char, 32> digits{};
    char* const begin = digits.data();
    const auto written = cells.type == ColumnType::Real
                             ? std::to_chars(begin, begin + digits.size(), cells.reals[row])
                             : std::to_chars(begin, begin + digits.size(), cells.integers[row]);
    out.append(begin, written.ptr);
}

void writeRows(std::size_t rows, const std::function<void(std::string&, std::size_t)>& appendRow,
               const WriteText& write, const Progress& progress) {
    constexpr std::size_t rowsPerBatch = 4096;
    std::vector<std::pair<std::size_t, std::string>> batches(pipelineLanes());
    std::size_t next = 0;
    runPipeline({.fetch =
                     [&](std::size_t lane) {
                         batches[lane].first = std::exchange(next, next + rowsPerBatch);
                         return next < rows;
                     },
                 .work =
                     [&](std::size_t lane) {
                         // Taken out, because neighbouring lanes share a cache line.
                         std::string text = std::move(batches[lane].second);
                         text.clear();
                         const std::size_t first = batches[lane].first;
                         for (std::size_t row = first; row < std::min(rows, first + rowsPerBatch); ++row)
                             appendRow(text, row);
                         batches[lane].second = std::move(text);
                     },
                 .finish =
                     [&](std::size_t lane) {
                         progress.advance(double(batches[lane].first) / double(rows + 1));
                         write(batches[lane].second);
                     }});
}

} // namespace wayglass
