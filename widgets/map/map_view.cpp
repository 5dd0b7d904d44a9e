#include "widgets/map/map_view.h"

#include "core/base/area.h"
#include "core/base/ragged.h"
#include "core/base/tr.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <numbers>
#include <ranges>

namespace wayglass {

namespace {

/// A point this many times as far out as most of the others is left out of the first view.
constexpr double farFactor = 2;

void paintScaleBar(QPainter& painter, const Canvas& canvas) {
    const double latitude = fromMercator({0, canvas.world.center().y()}).lat;
    const double metresPerPixel =
        canvas.world.width() * equatorMetres * std::cos(latitude * std::numbers::pi / 180) / canvas.area.width();
    const double most = 90 * metresPerPixel;
    const double magnitude = std::pow(10, std::floor(std::log10(most)));
    const double metres = magnitude * (most >= 5 * magnitude ? 5 : most >= 2 * magnitude ? 2 : 1);
    const QPointF left = canvas.area.bottomLeft() + QPointF(gap, -gap);
    const QPointF right = left + QPointF(metres / metresPerPixel, 0);
    QColor backing = canvas.theme->panel;
    backing.setAlphaF(0.7F);
    painter.fillRect(QRectF(left - QPointF(3, 16), QSizeF(std::max(right.x() - left.x(), 46.0) + 6, 19)), backing);
    painter.setPen(QPen(canvas.theme->text, 1));
    painter.drawPolyline(QPolygonF{left - QPointF(0, 4), left, right, right - QPointF(0, 4)});
    painter.drawText(left + QPointF(4, -4), metres >= 1000 ? QString::number(metres / 1000) + ' ' + Tr::tr("km")
                                                           : QString::number(metres) + ' ' + Tr::tr("m"));
}

} // namespace

std::vector<const MapLayer*> MapView::layersOn(const Canvas& canvas) const {
    std::vector<const MapLayer*> shown(world && !canvas.backdropCredit ? 1 : 0, world.get());
    for (const auto& layer : layers)
        shown.push_back(layer.get());
    return shown;
}

void MapView::paint(QPainter& painter, const Canvas& canvas) const {
    // Over tiles it is a veil, which keeps their colours from drowning the data's.
    QColor ground(canvas.theme->isDark ? 0x171C22 : 0xF4F4F1);
    ground.setAlphaF(!canvas.backdropCredit ? 1 : canvas.theme->isDark ? 0.75F : 0.4F);
    painter.fillRect(canvas.area, ground);
    const std::vector<const MapLayer*> shown = layersOn(canvas);
    for (const MapLayer* layer : shown)
        layer->paint(painter, canvas);
    if (!area.empty()) {
        painter.setPen(QPen(canvas.theme->text, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(lineOnScreen(canvas, Area(area).outline()));
    }
    LabelPlacer labels(painter, canvas);
    labels.reserve({canvas.area.left(), canvas.area.bottom() - 26, 104, 26});
    labels.reserve({canvas.area.right() - 170, canvas.area.bottom() - 16, 170, 16});
    for (const MapLayer* layer : shown | std::views::reverse)
        layer->paintLabels(painter, labels, canvas);
}

void MapView::paintFurniture(QPainter& painter, const Canvas& canvas) const {
    painter.setFont(viewFont(10));
    paintScaleBar(painter, canvas);
    QStringList credits{canvas.backdropCredit.value_or(QString())};
    credits.removeAll(QString());
    for (const MapLayer* layer : layersOn(canvas))
        if (const QString credit = layer->credit(canvas); !credit.isEmpty() && !credits.contains(credit))
            credits << credit;
    if (credits.isEmpty())
        return;
    QRectF box(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(credits.join(" · ")) + gap, 15);
    box.moveBottomRight(canvas.area.bottomRight());
    painter.fillRect(box, canvas.theme->panel);
    painter.setPen(canvas.theme->muted);
    painter.drawText(box, Qt::AlignCenter, credits.join(" · "));
}

Hit MapView::hit(QPointF position, const Canvas& canvas) const {
    for (const auto& layer : layers | std::views::reverse)
        if (Hit found = layer->hit(position, canvas); !found.tooltip.isEmpty())
            return found;
    return {.select = selectOnGround};
}

Selector MapView::brush(const QPolygonF& path, const Canvas& canvas) const {
    std::vector<LatLon> outline;
    for (const QPointF corner : path.size() > 2 ? path : QPolygonF())
        outline.push_back(fromMercator(canvas.toWorld(corner)));
    return [outline](Focus& focus) { focus.area = outline; };
}

std::optional<QRectF> MapView::find(const QString& name) const {
    const std::vector<const MapLayer*> all = layersOn({});
    for (const MapLayer* layer : all | std::views::reverse)
        if (const std::optional<QRectF> found = layer->find(name))
            return found;
    return std::nullopt;
}

QPolygonF lineOnScreen(const Canvas& canvas, std::span<const Point> points) {
    QPolygonF line;
    double previous = canvas.world.center().x();
    for (const Point point : points) {
        previous = point.x - std::round(point.x - previous);
        line << canvas.toScreen({previous, point.y});
    }
    return line;
}

void paintArrowhead(QPainter& painter, const QPainterPath& path, double share, double width) {
    const QPointF middle = path.pointAtPercent(share);
    const QPointF ahead = QLineF::fromPolar(3.5 + 0.75 * width, path.angleAtPercent(share)).p2();
    const QPointF aside(-ahead.y() * 0.8, ahead.x() * 0.8);
    painter.drawPolygon(QPolygonF{middle + ahead * 1.1, middle - ahead * 0.7 + aside, middle - ahead * 0.3,
                                  middle - ahead * 0.7 - aside});
}

void MapView::frame(std::vector<Point> points, double share) {
    std::erase_if(points, [](Point point) { return std::isnan(point.x + point.y); });
    const double middle = points.empty() ? 0 : points[points.size() / 2].x;
    for (Point& point : points)
        point.x -= std::round(point.x - middle);
    std::vector<double> xs;
    std::vector<double> ys;
    std::ranges::transform(points, std::back_inserter(xs), &Point::x);
    std::ranges::transform(points, std::back_inserter(ys), &Point::y);
    const auto distance = [centre = Point{median(xs), median(ys)}](Point point) { return length(point - centre); };
    std::ranges::sort(points, {}, distance);
    if (points.size() >= 10) {
        const double reach = farFactor * distance(points[std::size_t(double(points.size()) * share)]) + leastMapExtent;
        points.erase(std::ranges::upper_bound(points, reach, {}, distance), points.end());
    }
    extent = boundsOf(points, 0.07, leastMapExtent);
}

QString positionText(LatLon position) {
    const double lon = std::remainder(position.lon, 360);
    return (position.lat < 0 ? Tr::tr("%1° S") : Tr::tr("%1° N")).arg(std::abs(position.lat), 0, 'f', 4) + ", " +
           (lon < 0 ? Tr::tr("%1° W") : Tr::tr("%1° E")).arg(std::abs(lon), 0, 'f', 4);
}

QRectF worldBetween(LatLon southWest, LatLon northEast) {
    const Point from = toMercator(southWest);
    const Point to = toMercator(northEast);
    return {from.x, to.y, to.x - from.x + (to.x < from.x ? 1 : 0), from.y - to.y};
}

} // namespace wayglass
