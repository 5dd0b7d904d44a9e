#pragma once

#include "widgets/map/map_view.h"

namespace wayglass {

/// Land and cities from Natural Earth. The coasts fade as the map comes closer than they are true.
class WorldLayer : public MapLayer {
public:
    static const std::shared_ptr<const WorldLayer>& shared();
    WorldLayer();

    void paint(QPainter& painter, const Canvas& canvas) const override;
    void paintLabels(QPainter& painter, LabelPlacer& labels, const Canvas& canvas) const override;
    QString credit(const Canvas& canvas) const override;
    std::optional<QRectF> find(const QString& name) const override;

private:
    QList<QList<QPointF>> m_rings;
    std::vector<QRectF> m_bounds;
    /// The largest first.
    QList<std::pair<QString, QPointF>> m_cities;
};

} // namespace wayglass
