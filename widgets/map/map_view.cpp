#include "widgets/map/map_view.h"

#include "core/base/ragged.h"
#include "core/base/tr.h"

#include <QFontMetricsF>
#include <QPainter>

#include <numbers>
#include <ranges>

namespace wayglass {

namespace {

/// About 300 m.
constexpr double leastMapExtent = 1e-5;
/// A point this many times as far out as four fifths of the others is left out of the first view.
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
    painter.setPen(QPen(canvas.theme->text, 1));
    painter.drawPolyline(QPolygonF{left - QPointF(0, 4), left, right, right - QPointF(0, 4)});
    painter.drawText(left + QPointF(4, -4), metres >= 1000 ? QString::number(metres / 1000) + ' ' + Tr::tr("km")
                                                           : QString::number(metres) + ' ' + Tr::tr("m"));
}

} // namespace

void MapView::paint(QPainter& painter, const Canvas& canvas) const {
    painter.fillRect(canvas.area, canvas.theme->isDark ? QColor(0x171C22) : QColor(0xF4F4F1));
    for (const auto& layer : layers)
        layer->paint(painter, canvas);
    LabelPlacer labels(painter, canvas);
    labels.reserve({canvas.area.left(), canvas.area.bottom() - 26, 104, 26});
    labels.reserve({canvas.area.right() - 170, canvas.area.bottom() - 16, 170, 16});
    for (const auto& layer : layers | std::views::reverse)
        layer->paintLabels(painter, labels, canvas);
}

void MapView::paintFurniture(QPainter& painter, const Canvas& canvas) const {
    painter.setFont(viewFont(10));
    paintScaleBar(painter, canvas);
    QStringList credits;
    for (const auto& layer : layers)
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
    return {.select = [](Focus& focus) { focus.route = 0; }};
}

void MapView::frame(std::vector<Point> points) {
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
        const double reach = farFactor * distance(points[points.size() * 4 / 5]) + leastMapExtent;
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
