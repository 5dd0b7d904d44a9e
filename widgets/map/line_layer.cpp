#include "widgets/map/line_layer.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <ranges>

namespace wayglass {

namespace {

/// More would make a vector file slow to open, and could not be told apart.
constexpr std::size_t mostVectorVertices = 60'000;

QPointF rightOf(QPointF from, QPointF to) {
    const QLineF leg(from, to);
    return leg.length() > 0 ? QPointF(-leg.dy(), leg.dx()) / leg.length() : QPointF();
}

/// On a small canvas, lines of full width would cover the map.
double thinningFor(const Canvas& canvas) {
    return std::clamp(std::min(canvas.area.width(), canvas.area.height()) / 380, 0.45, 1.0);
}

QPolygonF courseOf(const LineLayer::Line& line, const Canvas& canvas) {
    QPolygonF course = lineOnScreen(canvas, line.points);
    // A lane would loop at bends that are tighter than its offset.
    const QPointF goal = course.last();
    const auto isNear = [&](QPointF a, QPointF b) {
        return line.offset > 0 && QLineF(a, b).length() < 4 + 1.5 * line.offset;
    };
    course.erase(std::unique(course.begin(), course.end() - 1,
                             [&](QPointF kept, QPointF next) { return isNear(kept, next) || isNear(next, goal); }),
                 course.end() - 1);
    QPolygonF shifted = course;
    for (qsizetype index = 0; line.offset != 0 && index < course.size(); ++index) {
        const QPointF sum = rightOf(course.value(index - 1, course[index]), course[index]) +
                            rightOf(course[index], course.value(index + 1, course[index]));
        shifted[index] += sum * (line.offset * thinningFor(canvas) / std::max(std::hypot(sum.x(), sum.y()), 0.5));
    }
    if (line.offset == 0 || course.size() < 2)
        return shifted;
    // A lane leaves from and returns to the true ends, or an outer one would miss its building.
    const auto setIn = [&](qsizetype end, qsizetype next) {
        const QLineF leg(shifted[end], shifted[next]);
        return leg.pointAt(std::min(1.5 * line.offset / std::max(leg.length(), 1e-9), 0.45));
    };
    const qsizetype last = shifted.size() - 1;
    std::tie(shifted[0], shifted[last]) = std::pair(setIn(0, 1), setIn(last, last - 1));
    return QPolygonF{course.first()} << shifted << course.last();
}

QPainterPath pathOf(const QPolygonF& course) {
    QPainterPath path;
    path.addPolygon(course);
    return path;
}

void paintArrows(QPainter& painter, const QPainterPath& path, double width, const QColor& color, const QColor& casing) {
    const int count = std::clamp(int(path.length() / 130), 1, 12);
    painter.setPen(QPen(casing, 0.9));
    painter.setBrush(color);
    for (int arrow = 0; arrow < count; ++arrow)
        paintArrowhead(painter, path, (arrow + 0.72) / count, width);
}

} // namespace

void LineLayer::stroke(QPainter& painter, const Canvas& canvas) const {
    for (const Line& line : lines) {
        canvas.progress.check();
        const QPolygonF course = courseOf(line, canvas);
        if (!course.boundingRect().adjusted(-20, -20, 20, 20).intersects(canvas.area))
            continue;
        const QColor color = canvas.theme->color(line.ink, line.opacity);
        const auto draw = [&](const QColor& stroked, double width) {
            painter.setPen(QPen(stroked, width > 1 ? width * thinningFor(canvas) : width, Qt::SolidLine, Qt::RoundCap,
                                Qt::RoundJoin));
            painter.drawPolyline(course);
        };
        if (!line.badge.isEmpty())
            draw(canvas.theme->panel, line.width + 2);
        draw(color, line.width);
    }
    for (const Line& line : lines)
        if (!line.badge.isEmpty() && line.opacity == 1)
            paintArrows(painter, pathOf(courseOf(line, canvas)), line.width * thinningFor(canvas),
                        canvas.theme->color(line.ink), canvas.theme->panel);
}

void LineLayer::paint(QPainter& painter, const Canvas& canvas) const {
    std::size_t vertices = 0;
    for (const Line& line : lines)
        vertices += line.points.size();
    if (vertices <= mostVectorVertices)
        return stroke(painter, canvas);
    QImage raster((canvas.area.size() * canvas.density).toSize(), QImage::Format_ARGB32_Premultiplied);
    raster.setDevicePixelRatio(canvas.density);
    raster.fill(Qt::transparent);
    QPainter onRaster(&raster);
    onRaster.setRenderHint(QPainter::Antialiasing);
    onRaster.translate(-canvas.area.topLeft());
    stroke(onRaster, canvas);
    onRaster.end();
    painter.drawImage(canvas.area, raster);
}

void LineLayer::paintLabels(QPainter& painter, LabelPlacer& labels, const Canvas& canvas) const {
    const QFont font = viewFont(10, true);
    for (const Line& line : lines | std::views::reverse) {
        if (line.badge.isEmpty())
            continue;
        const QPainterPath path = pathOf(courseOf(line, canvas));
        QRectF box(0, 0, std::max(15.0, QFontMetricsF(font).horizontalAdvance(line.badge) + 7), 15);
        for (const double share : {0.36, 0.5, 0.22, 0.6, 0.12, 0.88}) {
            box.moveCenter(path.pointAtPercent(share));
            if (!labels.claim(box))
                continue;
            painter.setPen(QPen(canvas.theme->color(line.ink), 1.5));
            painter.setBrush(canvas.theme->panel);
            painter.drawRoundedRect(box, 7.5, 7.5);
            painter.setFont(font);
            painter.setPen(canvas.theme->text);
            painter.drawText(box, Qt::AlignCenter, line.badge);
            break;
        }
    }
}

Hit LineLayer::hit(QPointF position, const Canvas& canvas) const {
    for (const Line& line : lines | std::views::reverse)
        if (!line.hit.tooltip.isEmpty() && distanceToLine(position, courseOf(line, canvas)) <= line.width / 2 + 2)
            return line.hit;
    return {};
}

} // namespace wayglass
