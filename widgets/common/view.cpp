#include "widgets/common/view.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace wayglass {

namespace {

void paintSwatch(QPainter& painter, const LegendEntry& entry, QPointF middle, const Theme& theme) {
    constexpr int steps = 8;
    for (int step = 0; entry.rampTo && step < steps; ++step)
        painter.fillRect(QRectF(middle + QPointF(6 * step - 6, -4), QSizeF(6.3, 8)),
                         theme.color(Ink(int(entry.ink) + (int(*entry.rampTo) - int(entry.ink)) * step / (steps - 1))));
    if (entry.rampTo)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.color(entry.ink));
    const QSizeF swatch = entry.isLine ? QSizeF(13, 3.5) : QSizeF(9, 9);
    painter.drawRoundedRect(QRectF(middle - QPointF(swatch.width(), swatch.height()) / 2, swatch), swatch.height() / 2,
                            swatch.height() / 2);
}

} // namespace

QRectF View::fitted(const QRectF& wanted, QSizeF area) const {
    if (zoom != Zoom::Both || area.isEmpty())
        return wanted;
    QRectF world({}, area.scaled(wanted.size(), Qt::KeepAspectRatioByExpanding));
    world.moveCenter(wanted.center());
    return world;
}

double paintLegend(QPainter* painter, const std::vector<LegendEntry>& legend, const QRectF& box, const Theme& theme) {
    constexpr double rowHeight = 16;
    const QFont font = viewFont(10);
    const QFontMetricsF metrics(font);
    QPointF next = box.topLeft();
    for (const LegendEntry& entry : legend) {
        const double swatchWidth = entry.rampTo ? 53 : 17;
        const QString text = metrics.elidedText(entry.text, Qt::ElideMiddle, box.width() - swatchWidth);
        const double width = swatchWidth + metrics.horizontalAdvance(text);
        if (next.x() > box.left() && next.x() + width > box.right()) {
            if (next.y() + 2 * rowHeight > box.bottom()) {
                if (painter)
                    painter->drawText(QPointF(std::min(next.x(), box.right()) - gap, next.y() + rowHeight * 0.7), "…");
                break;
            }
            next = {box.left(), next.y() + rowHeight};
        }
        if (painter) {
            const QPointF middle = next + QPointF(6, rowHeight / 2);
            paintSwatch(*painter, entry, middle, theme);
            painter->setFont(font);
            painter->setPen(theme.text);
            painter->drawText(QPointF(next.x() + swatchWidth, middle.y() + metrics.capHeight() / 2), text);
        }
        next.rx() += width + wideGap;
    }
    return legend.empty() ? 0 : next.y() + rowHeight - box.top();
}

QImage renderView(const View& view, const Canvas& canvas) {
    QImage image((canvas.area.size() * canvas.density).toSize(),
                 canvas.backdropCredit ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.setDevicePixelRatio(canvas.density);
    image.fill(canvas.backdropCredit ? QColor(Qt::transparent) : canvas.theme->panel);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    view.paint(painter, canvas);
    return image;
}

void paintImage(QPainter& painter, const Canvas& canvas, const QImage& image, const QRectF& whole, const QRectF& part) {
    const QRectF seen = part & canvas.world;
    if (seen.isEmpty())
        return;
    const QTransform toPixels = QTransform::fromTranslate(-whole.left(), -whole.top()) *
                                QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
    painter.save();
    // Smooth edges would show as seams between tiles.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (part != whole)
        painter.setClipRect(canvas.boxOnScreen(seen), Qt::IntersectClip);
    // QPainter would round the source to whole pixels and leave the target as it is.
    const QRectF pixels = toPixels.mapRect(seen).toAlignedRect() & image.rect();
    const QPointF corner(whole.left() + pixels.left() / toPixels.m11(), whole.top() + pixels.top() / toPixels.m22());
    painter.drawImage(
        canvas.boxOnScreen({corner, QSizeF(pixels.width() / toPixels.m11(), pixels.height() / toPixels.m22())}), image,
        pixels);
    painter.restore();
}

double distanceToLine(QPointF position, const QPolygonF& line) {
    double nearest = INFINITY;
    for (qsizetype index = 1; index < line.size(); ++index)
        nearest = std::min(nearest,
                           distanceToSegment({position.x(), position.y()}, {line[index - 1].x(), line[index - 1].y()},
                                             {line[index].x(), line[index].y()}));
    return nearest;
}

QRectF boundsOf(const std::vector<Point>& points, double margin, double leastSize) {
    if (points.empty())
        return {0, 0, 1, 1};
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    QRectF bounds(0, 0, std::max((right.x - left.x) * (1 + 2 * margin), leastSize),
                  std::max((bottom.y - top.y) * (1 + 2 * margin), leastSize));
    bounds.moveCenter({(left.x + right.x) / 2, (top.y + bottom.y) / 2});
    return bounds;
}

} // namespace wayglass
