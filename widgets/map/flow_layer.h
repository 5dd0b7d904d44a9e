#pragma once

#include "widgets/map/map_view.h"

#include <QPainterPath>

namespace wayglass {

/// Arcs between places, as wide as their trips. Places that lie close together on the canvas count as one.
class FlowLayer : public MapLayer {
public:
    struct Place {
        Point point;
        QString name;
    };

    struct Flow {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::int64_t trips = 0;
        Ink ink = Ink::Accent;
    };

    void paint(QPainter& painter, const Canvas& canvas) const override;
    Hit hit(QPointF position, const Canvas& canvas) const override;

    std::vector<Place> places;
    /// Busiest first.
    std::vector<Flow> flows;

private:
    struct Arc {
        Flow flow;
        bool isMerged = false;
        double width = 0;
        QPainterPath path;
    };

    /// The thinnest first.
    std::vector<Arc> arcsOn(const Canvas& canvas) const;
};

} // namespace wayglass
