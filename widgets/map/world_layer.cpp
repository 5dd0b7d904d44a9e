#include "widgets/map/world_layer.h"

#include <QFile>
#include <QPainter>
#include <QPainterPath>

namespace wayglass {

namespace {

/// The coasts are drawn for 1:50 million, so they are a few kilometres out.
double coastStrength(const Canvas& canvas) {
    return std::clamp((canvas.world.width() * equatorMetres / canvas.area.width() - 120) / 200, 0.0, 1.0);
}

} // namespace

const std::shared_ptr<const WorldLayer>& WorldLayer::shared() {
    static const auto world = std::make_shared<const WorldLayer>();
    return world;
}

WorldLayer::WorldLayer() {
    QFile file(":/world.bin");
    file.open(QIODevice::ReadOnly);
    QDataStream stream(file.readAll());
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    stream >> m_rings >> m_cities;
    for (const QList<QPointF>& ring : std::as_const(m_rings))
        m_bounds.push_back(QPolygonF(ring).boundingRect());
}

void WorldLayer::paint(QPainter& painter, const Canvas& canvas) const {
    if (coastStrength(canvas) == 0)
        return;
    const QRectF limit = canvas.area.adjusted(-2, -2, 2, 2);
    QPainterPath sea;
    sea.addRect(limit);
    for (int turn = int(std::floor(canvas.world.left())); turn < canvas.world.right(); ++turn) {
        for (qsizetype ring = 0; ring < m_rings.size(); ++ring) {
            const QRectF& bounds = m_bounds[ring];
            if (!bounds.translated(turn, 0).intersects(canvas.world) ||
                (bounds.width() + bounds.height()) * canvas.area.width() < 2 * canvas.world.width())
                continue;
            // Pressed against the canvas's edge, what lies beyond it thins to a few points.
            QPolygonF outline;
            for (const QPointF point : m_rings[ring]) {
                const QPointF exact = canvas.toScreen({point.x() + turn, point.y()});
                const QPointF near(std::clamp(exact.x(), limit.left() - 400, limit.right() + 400),
                                   std::clamp(exact.y(), limit.top() - 400, limit.bottom() + 400));
                if (outline.isEmpty() || (near - outline.last()).manhattanLength() > (near == exact ? 1.2 : 100))
                    outline << near;
            }
            sea.addPolygon(outline);
        }
    }
    QColor water(canvas.theme->isDark ? 0x0E1822 : 0xD9E6EE);
    water.setAlphaF(float(coastStrength(canvas)));
    painter.fillPath(sea, water);
}

void WorldLayer::paintLabels(QPainter&, LabelPlacer& labels, const Canvas& canvas) const {
    int left = coastStrength(canvas) > 0 ? int(canvas.area.width() * canvas.area.height() / 30'000) : 0;
    for (const auto& [name, point] : m_cities) {
        if (const QPointF anchor = mapToScreen(canvas, {point.x(), point.y()});
            left > 0 && canvas.area.contains(anchor)) {
            labels.place(name, anchor, 0, canvas.theme->muted);
            --left;
        }
    }
}

QString WorldLayer::credit(const Canvas& canvas) const {
    return coastStrength(canvas) > 0 ? "Natural Earth" : "";
}

std::optional<QRectF> WorldLayer::find(const QString& name) const {
    for (const auto& [city, point] : m_cities)
        if (city.compare(name, Qt::CaseInsensitive) == 0)
            return boundsOf({{point.x(), point.y()}}, 0, 40'000 / equatorMetres);
    return std::nullopt;
}

} // namespace wayglass
