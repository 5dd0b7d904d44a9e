#pragma once

#include "widgets/common/label_placer.h"

#include <span>

class QPainterPath;

namespace wayglass {

/// About 300 m.
inline constexpr double leastMapExtent = 1e-5;

/// Part of a map. Its points are in Web Mercator's unit square.
class MapLayer {
public:
    MapLayer() = default;
    virtual ~MapLayer() = default;
    Q_DISABLE_COPY_MOVE(MapLayer)

    virtual void paint(QPainter& painter, const Canvas& canvas) const = 0;

    /// Called after all layers are painted, for the topmost first.
    virtual void paintLabels(QPainter&, LabelPlacer&, const Canvas&) const {}

    virtual Hit hit(QPointF, const Canvas&) const { return {}; }

    /// Whom to credit for what is shown of the layer.
    virtual QString credit(const Canvas&) const { return {}; }

    /// Where something of this name is.
    virtual std::optional<QRectF> find(const QString& /*name*/) const { return std::nullopt; }
};

/// Layers from the bottom up, with a scale bar and attribution.
class MapView : public View {
public:
    MapView() { zoom = Zoom::Both; }

    void paint(QPainter& painter, const Canvas& canvas) const override;
    void paintFurniture(QPainter& painter, const Canvas& canvas) const override;
    Hit hit(QPointF position, const Canvas& canvas) const override;
    Selector brush(const QPolygonF& path, const Canvas& canvas) const override;

    std::optional<QRectF> find(const QString& name) const;

    /// Sets the extent to hold these points, the short way round the globe. Those far beyond the nearest
    /// `share` of them are let go.
    void frame(std::vector<Point> points, double share = 0.8);

    /// Beneath all others, unless online tiles take its place.
    std::shared_ptr<const MapLayer> world;
    std::vector<std::shared_ptr<const MapLayer>> layers;
    /// The outline of the selected area.
    std::vector<LatLon> area;
    /// What a click beside all marks does.
    Selector selectOnGround;

private:
    std::vector<const MapLayer*> layersOn(const Canvas& canvas) const;
};

/// Where a point lies on the copy of the world that is nearest the canvas's middle.
inline QPointF mapToScreen(const Canvas& canvas, Point point) {
    const double turns = point.x - canvas.world.center().x();
    return canvas.toScreen({std::abs(turns) > 0.5 ? point.x - std::round(turns) : point.x, point.y});
}

/// Likewise a line, each step of which goes the short way round the globe.
QPolygonF lineOnScreen(const Canvas& canvas, std::span<const Point> points);

/// With the painter's pen and brush, at a share of the way along a line of this width.
void paintArrowhead(QPainter& painter, const QPainterPath& path, double share, double width);

/// "30.7512° N, 103.9301° E".
QString positionText(LatLon position);

/// The world between two corners, eastward from the first.
QRectF worldBetween(LatLon southWest, LatLon northEast);

} // namespace wayglass
