#include "core/analysis/fixes/fix_raster.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace wayglass {

namespace {

/// A chunk on one copy of the world.
struct PlacedChunk {
    const FixIndex::Chunk* chunk;
    /// The corner of its box, in pixels.
    Point corner;
    double pixelsPerUnit;

    Point at(const FixIndex::Fix& fix) const {
        return corner + Point{double(fix.x - chunk->left), double(fix.y - chunk->top)} * pixelsPerUnit;
    }

    Point farCorner() const { return corner + Point{double(chunk->width), double(chunk->height)} * pixelsPerUnit; }
};

std::vector<PlacedChunk> visibleChunks(const FixDrawing& drawing) {
    const Viewport& view = drawing.viewport;
    const double scale = view.pixelsPerWorld / FixIndex::unitsPerWorld;
    const double west = view.topLeft.x - std::floor(view.topLeft.x);
    std::vector<PlacedChunk> visible;
    visible.reserve(drawing.filter.fixes().chunks().size());
    for (const FixIndex::Chunk& chunk : drawing.filter.fixes().chunks()) {
        const double top = chunk.top * scale - view.topLeft.y * view.pixelsPerWorld;
        if (top >= view.height || top + chunk.height * scale < 0 || !drawing.filter.mayCover(chunk))
            continue;
        for (int turn = -1; chunk.left * scale + (turn - west) * view.pixelsPerWorld < view.width; ++turn)
            if (const double left = chunk.left * scale + (turn - west) * view.pixelsPerWorld;
                left + chunk.width * scale >= 0)
                visible.emplace_back(&chunk, Point{left, top}, scale);
    }
    return visible;
}

struct Pixel {
    std::int64_t x;
    std::int64_t y;

    /// Rounds down without a call to floor(), which baseline x86-64 has no instruction for.
    explicit Pixel(Point point) : x(std::int64_t(point.x + bias) - bias), y(std::int64_t(point.y + bias) - bias) {}

    bool operator==(const Pixel&) const = default;

    static constexpr std::int64_t bias = std::int64_t{1} << 36;
};

/// Draws into some rows of a raster, which no other thread touches.
template <bool hasLabels>
class BandPainter {
public:
    BandPainter(const FixDrawing& drawing, FixRaster& raster, int top, int bottom)
        : m_drawing(drawing), m_fixes(drawing.filter.fixes()), m_counts(raster.counts.data()),
          m_votes(raster.votes.data()), m_width(raster.width), m_top(top), m_rows(bottom - top) {}

    void paint(const PlacedChunk& placed) {
        const Pixel least(placed.corner);
        const Pixel most(placed.farCorner());
        if (most.y < m_top || least.y >= m_top + m_rows)
            return;
        m_drawing.filter.forEachRun(*placed.chunk, [&](Row begin, Row end) {
            const Row start = m_drawing.hasLines ? m_drawing.filter.lineStart(*placed.chunk, begin) : begin;
            if (least == most)
                add(least, m_drawing.hasLines ? start == begin : end - begin,
                    labelOf(placed, std::midpoint(begin, end - 1)));
            else if (m_drawing.hasLines)
                paintLine(placed, start, start == begin, end);
            else
                for (Row row = begin; row < end; row += m_drawing.stride)
                    add(Pixel(placed.at(m_fixes[row])), std::min(m_drawing.stride, end - row), labelOf(placed, row));
        });
    }

private:
    std::uint32_t labelOf(const PlacedChunk& placed, Row row) const {
        return hasLabels ? m_drawing.labels.at(*placed.chunk, row) : 0;
    }

    void add(Pixel pixel, std::uint32_t weight, std::uint32_t label) const {
        if (std::uint64_t(pixel.x) >= std::uint64_t(m_width) || std::uint64_t(pixel.y - m_top) >= std::uint64_t(m_rows))
            return;
        const std::int64_t cell = pixel.y * m_width + pixel.x;
        m_counts[cell] += weight;
        if constexpr (hasLabels) {
            // Boyer and Moore's majority vote, with the lead above the label.
            const std::uint32_t held = m_votes[cell] & 0xFF;
            const std::int32_t vote = label == m_drawing.labels.neutral ? 0 : std::int32_t(weight);
            const auto lead = std::int32_t(m_votes[cell] >> 8) + (held == label ? vote : -vote);
            m_votes[cell] = std::uint32_t(std::min(std::abs(lead), 0xFFFFFF)) << 8 | (lead < 0 ? label : held);
        }
    }

    void paintLine(const PlacedChunk placed, Row start, bool isNew, Row end) const {
        Pixel from(placed.at(m_fixes[start]));
        add(from, isNew, labelOf(placed, start));
        for (Row row = start + 1; row < end; ++row) {
            const Pixel to(placed.at(m_fixes[row]));
            const std::int64_t east = to.x - from.x;
            const std::int64_t south = to.y - from.y;
            // Most steps stay in a pixel or reach the next, and which of the two cannot be predicted.
            if (std::max(std::uint64_t(east + 1), std::uint64_t(south + 1)) <= 2)
                add(to, (east | south) != 0, labelOf(placed, row));
            else
                paintStep(from, to, labelOf(placed, row));
            from = to;
        }
    }

    void paintStep(Pixel from, Pixel to, std::uint32_t label) const {
        if (std::max(from.y, to.y) < m_top || std::min(from.y, to.y) >= m_top + m_rows || std::max(from.x, to.x) < 0 ||
            std::min(from.x, to.x) >= m_width)
            return;
        const bool isFlat = std::abs(to.x - from.x) > std::abs(to.y - from.y);
        const std::int64_t run = isFlat ? to.x - from.x : to.y - from.y;
        const std::int64_t toFirst = isFlat ? -from.x : m_top - from.y;
        const std::int64_t toLast = toFirst + (isFlat ? m_width : m_rows) - 1;
        const Point start{double(from.x) + 0.5, double(from.y) + 0.5};
        const Point pace = Point{double(to.x - from.x), double(to.y - from.y)} * (1.0 / double(std::abs(run)));
        const std::int64_t last = std::min(std::abs(run), run > 0 ? toLast : -toFirst);
        for (std::int64_t step = std::max<std::int64_t>(1, run > 0 ? toFirst : -toLast); step <= last; ++step)
            add(Pixel(start + pace * double(step)), 1, label);
    }

    const FixDrawing& m_drawing;
    const FixIndex& m_fixes;
    std::uint32_t* m_counts;
    std::uint32_t* m_votes;
    std::int64_t m_width;
    std::int64_t m_top;
    std::int64_t m_rows;
};

/// The edges of a band of rows for each thread, with about as much work in each.
std::vector<int> bandEdges(const std::vector<PlacedChunk>& chunks, int height) {
    std::vector<double> work(height);
    for (const PlacedChunk& placed : chunks) {
        const Point size = placed.farCorner() - placed.corner;
        work[int(std::clamp(placed.corner.y + size.y / 2, 0.0, height - 1.0))] +=
            size.x + size.y < 0.3 ? 4
                                  : placed.chunk->end - placed.chunk->begin + std::min<double>(size.x + size.y, height);
    }
    std::partial_sum(work.begin(), work.end(), work.begin());
    std::vector<int> edges{0};
    for (std::size_t band = 1; band < threadCount(); ++band)
        edges.push_back(
            int(std::ranges::lower_bound(work, work.back() * double(band) / double(threadCount())) - work.begin()));
    edges.push_back(height);
    return edges;
}

template <bool hasLabels>
void paintBand(BandPainter<hasLabels> painter, const std::vector<PlacedChunk>& chunks, const Progress& progress) {
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        if (index % 1024 == 0)
            progress.check();
        painter.paint(chunks[index]);
    }
}

bool isWithin(const Viewport& view, Point pixel) {
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x < view.width && pixel.y < view.height;
}

} // namespace

FixRaster rasterizeFixes(const FixDrawing& drawing, const Progress& progress) {
    FixRaster raster{drawing.viewport.width, drawing.viewport.height};
    raster.counts.resize(std::size_t(raster.width) * raster.height);
    raster.votes.resize(drawing.labels.isEmpty() ? 0 : raster.counts.size(), drawing.labels.neutral);
    if (raster.counts.empty())
        return raster;
    const std::vector<PlacedChunk> chunks = visibleChunks(drawing);
    const std::vector<int> edges = bandEdges(chunks, raster.height);
    forEachIndex(edges.size() - 1, 1, progress, [&](std::size_t band) {
        if (drawing.labels.isEmpty())
            paintBand<false>({drawing, raster, edges[band], edges[band + 1]}, chunks, progress);
        else
            paintBand<true>({drawing, raster, edges[band], edges[band + 1]}, chunks, progress);
    });
    return raster;
}

std::optional<std::vector<FixStroke>> traceFixes(const FixDrawing& drawing, std::size_t mostPoints) {
    std::vector<FixStroke> strokes;
    std::size_t points = 0;
    for (const PlacedChunk& placed : visibleChunks(drawing)) {
        drawing.filter.forEachRun(*placed.chunk, [&](Row begin, Row end) {
            const Row start = drawing.hasLines ? drawing.filter.lineStart(*placed.chunk, begin) : begin;
            for (Row row = start; row < end; ++row) {
                const Point point = placed.at(drawing.filter.fixes()[row]);
                const std::uint8_t label = drawing.labels.at(*placed.chunk, row);
                if (!drawing.hasLines && !isWithin(drawing.viewport, point))
                    continue;
                if (!drawing.hasLines || row == start)
                    strokes.emplace_back(label, std::vector{point});
                else if (row + 1 < end && length(point - strokes.back().points.back()) < 0.5)
                    continue;
                else if (label != strokes.back().label)
                    strokes.emplace_back(label, std::vector{strokes.back().points.back(), point});
                else
                    strokes.back().points.push_back(point);
                ++points;
            }
        });
        if (points > mostPoints)
            return std::nullopt;
    }
    return strokes;
}

std::size_t boundVisibleFixes(const FixDrawing& drawing) {
    std::size_t count = 0;
    for (const PlacedChunk& placed : visibleChunks(drawing))
        count += placed.chunk->end - placed.chunk->begin;
    return count;
}

std::optional<std::pair<const FixIndex::Chunk*, Row>> findFixIn(const FixDrawing& drawing) {
    const Point middle{drawing.viewport.width / 2.0, drawing.viewport.height / 2.0};
    std::optional<std::pair<const FixIndex::Chunk*, Row>> found;
    double nearest = middle.x * middle.x;
    std::size_t seen = 0;
    for (const PlacedChunk& placed : visibleChunks(drawing)) {
        drawing.filter.forEachRun(*placed.chunk, [&](Row begin, Row end) {
            seen += end - begin;
            for (Row row = begin; row < end; ++row)
                if (const Point offset = placed.at(drawing.filter.fixes()[row]) - middle; dot(offset, offset) < nearest)
                    std::tie(nearest, found) = std::pair(dot(offset, offset), std::pair(placed.chunk, row));
        });
        if (seen > (found ? 100'000 : 2'000'000))
            break;
    }
    return found;
}

} // namespace wayglass
