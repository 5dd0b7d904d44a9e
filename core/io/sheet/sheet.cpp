#include "core/io/sheet/sheet.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/io/sheet/text_stream.h"

namespace wayglass {

namespace {

constexpr std::size_t keptBlockBytes = 1 << 16;
constexpr std::size_t mostHeadParts = 64;

} // namespace

void refuseOversizedRow() {
    throw Error(
        Tr::tr("A row has more than %1 columns or is longer than 1 MB, which is past the limit.").arg(mostColumns));
}

std::string_view trimmed(std::string_view text) {
    const auto isBlank = [](char character) { return character == ' ' || (character >= '\t' && character <= '\r'); };
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    return text;
}

std::string_view SheetRows::keep(std::string_view text) {
    if (m_kept.empty() || m_kept.back().size() + text.size() > m_kept.back().capacity())
        m_kept.emplace_back().reserve(std::max(text.size(), keptBlockBytes));
    std::string& block = m_kept.back().append(text);
    return std::string_view(block).substr(block.size() - text.size());
}

void SheetRows::addRow(std::int64_t line, std::initializer_list<std::string_view> cells, Flaw flaw) {
    for (const std::string_view cell : cells)
        addCell(cell);
    endRow(line, flaw);
}

void SheetRows::abandonRow() {
    m_cells.resize(m_rowStart);
    m_rowBytes = 0;
}

std::size_t SheetRows::dropFirst(std::size_t count) {
    count = std::min(count, size());
    m_marks.erase(m_marks.begin(), m_marks.begin() + std::ptrdiff_t(count));
    return count;
}

void SheetRows::clear() {
    m_rowStart = 0;
    abandonRow();
    m_marks.clear();
    m_kept.clear();
    lineCount = 0;
    unfinished = {};
}

void Sheet::splitAfter(std::string_view unfinished, SheetPart& part, SheetRows& rows) const {
    decodePart(part);
    part.text.insert(0, unfinished);
    rows.clear();
    split(part, rows);
}

const std::vector<QStringList>& Sheet::head() const {
    if (m_head)
        return *m_head;
    std::vector<QStringList> head;
    const PartSource fetch = open();
    SheetRows rows;
    std::string unfinished;
    for (SheetPart part; !part.isLast && head.size() < headRows && part.index < mostHeadParts; ++part.index) {
        fetch(part);
        splitAfter(unfinished, part, rows);
        unfinished = rows.unfinished;
        for (std::size_t row = 0; row < rows.size() && head.size() < headRows; ++row) {
            QStringList& cells = head.emplace_back();
            for (const std::string_view cell : rows.cells(row))
                cells.push_back(QString::fromUtf8(cell));
        }
    }
    return m_head.emplace(std::move(head));
}

void Sheet::read(std::size_t firstRow, const std::function<std::unique_ptr<PartReader>()>& makeReader,
                 const Progress& progress) const {
    struct Lane {
        SheetPart part;
        SheetRows rows;
        std::unique_ptr<PartReader> reader;
        std::exception_ptr failure;
    };

    std::vector<Lane> lanes(pipelineLanes());
    const PartSource fetch = open();
    std::size_t fetched = 0;
    std::size_t toDrop = firstRow;
    std::string unfinished;
    std::int64_t lines = 0;
    runPipeline({.fetch =
                     [&](std::size_t index) {
                         Lane& lane = lanes[index];
                         if (!lane.reader)
                             lane.reader = makeReader();
                         lane.part.index = fetched++;
                         fetch(lane.part);
                         return !lane.part.isLast;
                     },
                 .work =
                     [&](std::size_t index) {
                         Lane& lane = lanes[index];
                         try {
                             lane.failure = nullptr;
                             splitAfter({}, lane.part, lane.rows);
                             if (lane.part.index == 0)
                                 toDrop -= lane.rows.dropFirst(toDrop);
                             lane.reader->read(lane.rows);
                         } catch (const Error&) {
                             lane.failure = std::current_exception();
                         }
                     },
                 .finish =
                     [&](std::size_t index) {
                         Lane& lane = lanes[index];
                         // The part was taken to start with a row of data. Where it did not, it is read again.
                         if (!unfinished.empty()) {
                             splitAfter(unfinished, lane.part, lane.rows);
                         } else if (lane.failure) {
                             std::rethrow_exception(lane.failure);
                         }
                         if (!unfinished.empty() || toDrop > 0) {
                             toDrop -= lane.rows.dropFirst(toDrop);
                             lane.reader->read(lane.rows);
                         }
                         lane.reader->commit(lane.rows, lines, lane.part.fraction);
                         lines += lane.rows.lineCount;
                         unfinished = lane.rows.unfinished;
                         progress.advance(lane.part.fraction);
                     }});
}

} // namespace wayglass
