#include "widgets/views/signal/trace_painter.h"

#include "core/base/tr.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace wayglass {

namespace {

/// Samples further apart lie in different pieces.
constexpr double longestJoinedSeconds = 1.2;

void paintSamples(QPainter& painter, const Canvas& canvas, const SignalTrace& trace, std::span<const float> values,
                  std::pair<std::size_t, std::size_t> seen, const QColor& color) {
    const bool hasDots = double(seen.second - seen.first) * 5 < canvas.area.width();
    QPolygonF line;
    const auto finishLine = [&] {
        painter.setPen(QPen(color, 1));
        painter.drawPolyline(line);
        painter.setPen(QPen(color, 3.5, Qt::SolidLine, Qt::RoundCap));
        if (hasDots)
            painter.drawPoints(line);
        line.clear();
    };
    for (std::size_t sample = seen.first; sample < seen.second; ++sample) {
        if (!line.isEmpty() && (std::isnan(values[sample]) ||
                                trace.positions[sample] - trace.positions[sample - 1] > longestJoinedSeconds))
            finishLine();
        if (!std::isnan(values[sample]))
            line << canvas.toScreen(Point{trace.positions[sample], values[sample]});
    }
    finishLine();
}

void paintExtremes(QPainter& painter, const Canvas& canvas, const SignalTrace& trace, const Envelope& values,
                   const QColor& color) {
    const int columns = int(canvas.area.width() * std::min(canvas.density, 3.0));
    const double step = canvas.world.width() / columns;
    std::vector<QRectF> bars;
    std::size_t end = trace.sampleAt(canvas.world.left());
    for (int column = 0; column < columns; ++column) {
        const double left = canvas.world.left() + column * step;
        const std::size_t begin = std::exchange(end, trace.sampleAt(left + step));
        const bool isJoined = begin > 0 && begin < trace.positions.size() &&
                              trace.positions[begin] - trace.positions[begin - 1] <= longestJoinedSeconds;
        const ValueRange range = values.range(isJoined ? begin - 1 : begin, end);
        if (!range.isEmpty())
            bars.push_back(canvas.boxOnScreen({QPointF(left, range.high), QPointF(left + step, range.low)})
                               .adjusted(0, -0.5, 0, 0.5));
    }
    // Filling one jagged outline is far slower in pixels, but on paper separate bars would show seams.
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        QPainterPath outline;
        for (const QRectF& bar : bars)
            outline.addRect(bar);
        return painter.fillPath(outline, color);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF& bar : bars)
        painter.fillRect(bar, color);
    painter.restore();
}

} // namespace

void paintTrace(QPainter& painter, const Canvas& canvas, const SignalTrace& trace, std::size_t axis,
                const QColor& color) {
    const std::size_t begin = std::max<std::size_t>(trace.sampleAt(canvas.world.left()), 1) - 1;
    const std::size_t end = std::min(trace.sampleAt(canvas.world.right()) + 1, trace.positions.size());
    if (double(end - begin) < canvas.area.width())
        paintSamples(painter, canvas, trace, trace.axes[axis].values(), {begin, end}, color);
    else
        paintExtremes(painter, canvas, trace, trace.axes[axis], color);
}

void paintRecordingAxis(QPainter& painter, const Canvas& canvas, const QRectF& grid, const PersonSignal& signal,
                        const Clock& clock) {
    constexpr std::array steps{0.01, 0.02, 0.05,  0.1,   0.2,   0.5,    1.0,    2.0,      5.0,      10.0,
                               30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0, 10'800.0, 21'600.0, 86'400.0};
    const double stepSeconds =
        *std::ranges::lower_bound(steps.begin(), steps.end() - 1, 80 * canvas.world.width() / canvas.area.width());
    const Instant step = std::llround(stepSeconds * microsPerSecond);
    const QString pattern = stepSeconds < 1 ? "HH:mm:ss.zzz" : stepSeconds < 60 ? "HH:mm:ss" : "HH:mm";
    const auto xOf = [&](double position) { return canvas.toScreen(Point{position, 0}).x(); };
    double free = grid.left() - 1;
    std::int64_t namedDay = INT64_MIN;
    const auto tick = [&](Instant time) {
        const double x = xOf(signal.positionOf(time));
        if (x < free)
            return;
        const std::int64_t day = dayOf(clock.toWallTime(time));
        const QString text = clock.format(time, day != namedDay ? Tr::tr("d MMM") + ' ' + pattern : pattern);
        const double right = x + 3 + QFontMetricsF(painter.font()).horizontalAdvance(text);
        if (right > grid.right())
            return;
        painter.setPen(QPen(canvas.theme->border, 0.7));
        painter.drawLine(QPointF(x, grid.top()), QPointF(x, grid.bottom() + 13));
        painter.setPen(std::exchange(namedDay, day) != day ? canvas.theme->text : canvas.theme->muted);
        painter.drawText(QPointF(x + 3, grid.bottom() + 12), text);
        free = right + gap;
    };
    const PersonSignal::Piece* last = &signal.pieceAt(canvas.world.right());
    for (const auto* piece = &signal.pieceAt(canvas.world.left()); piece <= last; ++piece) {
        if (piece != &signal.pieces.back() && xOf(piece[1].from) - xOf(piece->to) > 0.5)
            painter.fillRect(QRectF(QPointF(xOf(piece->to), grid.top()), QPointF(xOf(piece[1].from), grid.bottom())) &
                                 grid,
                             canvas.theme->color(Ink::Faint, 0.35));
        tick(piece->start);
        const Instant from = std::max(piece->start, signal.timeAt(canvas.world.left()));
        const Instant to = std::min(piece->end, signal.timeAt(canvas.world.right()));
        const Instant wallTime = clock.toWallTime(from);
        for (Instant time = from + (floorDivide(wallTime, step) + 1) * step - wallTime; time <= to; time += step)
            tick(time);
    }
}

} // namespace wayglass
