#include "widgets/map/base_map_layer.h"
#include "core/model/data_schema.h"

#include <QPainter>
#include <QPainterPath>

#include <ranges>

namespace wayglass {

namespace {

struct MapStyle {
    QRgb light;
    QRgb dark;
    /// On the ground; 0 for an area.
    double widthMetres = 0;
};

constexpr std::array<MapStyle, 10> mapStyles{{{0xEEEEE9, 0x1B2128},
                                              {0xDFE9D7, 0x1C2B26},
                                              {0xCBDFEB, 0x182C3D},
                                              {0xD7E6D8, 0x1F302A},
                                              {0xCBDFEB, 0x182C3D, 7},
                                              {0xD5D5D5, 0x2C333B, 3},
                                              {0xFCFCFA, 0x252C34, 3},
                                              {0xFFFFFF, 0x2A323B, 8},
                                              {0xFFFFFF, 0x333C47, 16},
                                              {0xDDDCD8, 0x303944}}};

constexpr MapStyle outlineStyle{0xC9C8C2, 0x3D4754};

} // namespace

BaseMapLayer::BaseMapLayer(const Table& vertices) : m_credit(vertices[mapRecords.credit].labels.value(0)) {
    const std::vector<std::int64_t>& shapes = vertices[mapRecords.shape];
    const std::vector<std::int64_t>& rings = vertices[mapRecords.ring];
    const Positions positions(vertices);
    for (std::size_t row = 0; row < shapes.size(); ++row) {
        if (row == 0 || shapes[row] != shapes[row - 1])
            m_shapes.emplace_back(
                MapClass(std::max<qsizetype>(mapClassIds().indexOf(vertices[mapRecords.mapClass].label(row)), 0)),
                vertices[mapRecords.title].label(row));
        if (m_shapes.back().rings.empty() || rings[row] != rings[row - 1])
            m_shapes.back().rings.emplace_back();
        m_shapes.back().rings.back().push_back(toMercator(positions[row]));
    }
    std::erase_if(m_shapes, [](const Shape& shape) { return shape.mapClass == MapClass::Spot; });
    for (Shape& shape : m_shapes) {
        for (const std::vector<Point>& ring : shape.rings)
            shape.bounds |= boundsOf(ring, 0, 1e-9);
        m_bounds |= shape.bounds;
    }
    std::ranges::stable_sort(m_shapes, {}, [](const Shape& shape) {
        return std::pair(shape.mapClass, -shape.bounds.width() * shape.bounds.height());
    });
}

void BaseMapLayer::paint(QPainter& painter, const Canvas& canvas) const {
    if (!m_bounds.intersects(canvas.world))
        return;
    const auto* const screen = dynamic_cast<const QImage*>(painter.device());
    if (!screen || !painter.worldTransform().isIdentity() || !canvas.area.topLeft().isNull())
        return paintShapes(painter, canvas);
    const std::scoped_lock lock(m_mutex);
    if (const std::tuple wanted{canvas.world, screen->size(), canvas.theme}; m_painted.first != wanted) {
        QImage picture(screen->size(), QImage::Format_ARGB32_Premultiplied);
        picture.setDevicePixelRatio(screen->devicePixelRatio());
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.setRenderHint(QPainter::Antialiasing);
        paintShapes(onPicture, canvas);
        onPicture.end();
        m_painted = {wanted, picture};
    }
    painter.drawImage(QPointF(), m_painted.second);
}

void BaseMapLayer::paintShapes(QPainter& painter, const Canvas& canvas) const {
    const double pixelsPerUnit = canvas.area.width() / canvas.world.width();
    for (const Shape& shape : m_shapes) {
        if (!shape.bounds.intersects(canvas.world) ||
            std::max(shape.bounds.width(), shape.bounds.height()) * pixelsPerUnit < 1)
            continue;
        canvas.progress.check();
        QPainterPath path;
        for (const std::vector<Point>& ring : shape.rings) {
            path.moveTo(canvas.toScreen(ring.front()));
            for (const Point& point : ring)
                if (const QPointF next = canvas.toScreen(point);
                    &point == &ring.back() || (next - path.currentPosition()).manhattanLength() * canvas.density > 1)
                    path.lineTo(next);
        }
        const MapStyle& style = mapStyles[int(shape.mapClass)];
        const QColor color(canvas.theme->isDark ? style.dark : style.light);
        if (isAreaClass(shape.mapClass))
            painter.fillPath(path, color);
        if (shape.mapClass == MapClass::Building && shape.bounds.width() * pixelsPerUnit > 12)
            painter.strokePath(path, QPen(QColor(canvas.theme->isDark ? outlineStyle.dark : outlineStyle.light),
                                          std::min(0.7, 1 / painter.device()->devicePixelRatio())));
        if (!isAreaClass(shape.mapClass))
            painter.strokePath(path,
                               QPen(color, std::clamp(style.widthMetres / equatorMetres * pixelsPerUnit, 0.6, 40.0),
                                    Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void BaseMapLayer::paintLabels(QPainter&, LabelPlacer& labels, const Canvas& canvas) const {
    const double pixelsPerUnit = canvas.area.width() / canvas.world.width();
    for (const Shape& shape : m_shapes | std::views::reverse) {
        const double pixels = std::max(shape.bounds.width(), shape.bounds.height()) * pixelsPerUnit;
        if (isAreaClass(shape.mapClass) && shape.mapClass != MapClass::Grounds &&
            pixels > (shape.mapClass == MapClass::Building ? 40 : 64))
            labels.place(shape.name, canvas.toScreen({shape.bounds.center().x(), shape.bounds.center().y()}), 0,
                         canvas.theme->muted);
    }
}

Hit BaseMapLayer::hit(QPointF position, const Canvas& canvas) const {
    const Point point = canvas.toWorld(position);
    const auto buildings = std::ranges::equal_range(m_shapes, MapClass::Building, {}, &Shape::mapClass);
    const auto found =
        std::ranges::find_if(buildings, [&](const Shape& shape) { return shape.bounds.contains(point.x, point.y); });
    return {found == buildings.end() ? QString() : found->name};
}

QString BaseMapLayer::credit(const Canvas& canvas) const {
    return m_bounds.intersects(canvas.world) && m_bounds.width() * canvas.area.width() > canvas.world.width()
               ? m_credit
               : QString();
}

std::optional<QRectF> BaseMapLayer::find(const QString& name) const {
    for (const Shape& shape : m_shapes | std::views::reverse)
        if (const QRectF& box = shape.bounds; shape.name.contains(name, Qt::CaseInsensitive))
            return boundsOf({{box.left(), box.top()}, {box.right(), box.bottom()}}, 0.2, leastMapExtent);
    return std::nullopt;
}

std::vector<Point> BaseMapLayer::landmarks() const {
    std::vector<Point> corners;
    for (const Shape& shape : m_shapes)
        if (shape.mapClass == MapClass::Building || m_shapes.back().mapClass != MapClass::Building)
            corners.insert(corners.end(),
                           {{shape.bounds.left(), shape.bounds.top()}, {shape.bounds.right(), shape.bounds.bottom()}});
    return corners;
}

} // namespace wayglass
