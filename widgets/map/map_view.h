#pragma once

#include "widgets/common/label_placer.h"

namespace wayglass {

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
};

/// Layers from the bottom up, with a scale bar and attribution.
class MapView : public View {
public:
    MapView() { zoom = Zoom::Both; }

    void paint(QPainter& painter, const Canvas& canvas) const override;
    void paintFurniture(QPainter& painter, const Canvas& canvas) const override;
    Hit hit(QPointF position, const Canvas& canvas) const override;

    /// Sets the extent to hold these points, the short way round the globe. Far outliers are let go.
    void frame(std::vector<Point> points);

    std::vector<std::shared_ptr<const MapLayer>> layers;
};

/// Where a point lies on the copy of the world that is nearest the canvas's middle.
inline QPointF mapToScreen(const Canvas& canvas, Point point) {
    const double turns = point.x - canvas.world.center().x();
    return canvas.toScreen({std::abs(turns) > 0.5 ? point.x - std::round(turns) : point.x, point.y});
}

/// "30.7512° N, 103.9301° E".
QString positionText(LatLon position);

/// The world between two corners, eastward from the first.
QRectF worldBetween(LatLon southWest, LatLon northEast);

} // namespace wayglass
