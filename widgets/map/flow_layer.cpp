#include "widgets/map/flow_layer.h"

#include "core/base/tr.h"

#include <QHash>
#include <QPainter>

#include <ranges>

namespace wayglass {

namespace {

constexpr double mergePixels = 26;
constexpr std::size_t mostArcs = 80;
constexpr std::size_t mostMergedFlows = 30'000;

/// Gives each place the first that was met within reach of it.
class PlaceMerger {
public:
    PlaceMerger(const std::vector<FlowLayer::Place>& places, double reach)
        : m_places(places), m_reach(reach), m_leaders(places.size(), UINT32_MAX) {}

    std::uint32_t leaderOf(std::uint32_t place) {
        std::uint32_t& leader = m_leaders[place];
        const Point point = m_places[place].point;
        const auto cellAt = [&](int east, int south) {
            return (qint64(point.x / m_reach) + east) << 32 | quint32(qint64(point.y / m_reach) + south);
        };
        for (int cell = 0; leader == UINT32_MAX && cell < 9; ++cell)
            for (auto [near, end] = m_cells.equal_range(cellAt(cell % 3 - 1, cell / 3 - 1)); near != end; ++near)
                leader = length(m_places[*near].point - point) < m_reach ? *near : leader;
        if (leader == UINT32_MAX)
            m_cells.insert(cellAt(0, 0), leader = place);
        return leader;
    }

private:
    const std::vector<FlowLayer::Place>& m_places;
    double m_reach;
    std::vector<std::uint32_t> m_leaders;
    QMultiHash<qint64, std::uint32_t> m_cells;
};

} // namespace

std::vector<FlowLayer::Arc> FlowLayer::arcsOn(const Canvas& canvas) const {
    PlaceMerger merger(places, mergePixels * canvas.world.width() / canvas.area.width());
    std::vector<Arc> arcs;
    QHash<quint64, std::size_t> known;
    const QRectF near = canvas.area.adjusted(-canvas.area.width() / 4, -canvas.area.height() / 4,
                                             canvas.area.width() / 4, canvas.area.height() / 4);
    for (std::size_t merged = 0; const Flow& flow : flows) {
        if (!near.contains(mapToScreen(canvas, places[flow.from].point)) ||
            !near.contains(mapToScreen(canvas, places[flow.to].point)))
            continue;
        if (++merged > mostMergedFlows)
            break;
        const std::uint32_t from = merger.leaderOf(flow.from);
        const std::uint32_t to = merger.leaderOf(flow.to);
        if (from == to)
            continue;
        std::size_t& position = known[quint64{from} << 32 | to];
        if (position == 0) {
            arcs.push_back({{from, to, 0, flow.ink}});
            position = arcs.size();
        }
        arcs[position - 1].flow.trips += flow.trips;
        arcs[position - 1].isMerged |= from != flow.from || to != flow.to;
    }
    std::ranges::stable_sort(arcs, std::greater(), [](const Arc& arc) { return arc.flow.trips; });
    arcs.resize(std::min(arcs.size(), mostArcs));
    for (Arc& arc : arcs) {
        arc.width = 0.8 + std::min(7.0, canvas.area.height() / 60) * double(arc.flow.trips) /
                              double(std::max<std::int64_t>(arcs.front().flow.trips, 4));
        const QPointF from = mapToScreen(canvas, places[arc.flow.from].point);
        const QPointF to = mapToScreen(canvas, places[arc.flow.to].point);
        // Bent to the right of its course, so that the way back stands apart.
        arc.path.moveTo(from);
        arc.path.quadTo((from + to) / 2 + QPointF(from.y() - to.y(), to.x() - from.x()) * 0.16, to);
    }
    std::ranges::reverse(arcs);
    return arcs;
}

void FlowLayer::paint(QPainter& painter, const Canvas& canvas) const {
    for (const Arc& arc : arcsOn(canvas)) {
        const QColor color = canvas.theme->color(arc.flow.ink, std::min(0.3 + arc.width / 8, 0.85));
        painter.strokePath(arc.path, QPen(color, arc.width, Qt::SolidLine, Qt::RoundCap));
        painter.setPen(Qt::NoPen);
        painter.setBrush(canvas.theme->color(arc.flow.ink, arc.width > 2 ? 1 : 0.6));
        paintArrowhead(painter, arc.path, 0.55, arc.width);
    }
}

Hit FlowLayer::hit(QPointF position, const Canvas& canvas) const {
    const std::vector<Arc> arcs = arcsOn(canvas);
    for (const Arc& arc : arcs | std::views::reverse) {
        if (distanceToLine(position, arc.path.toSubpathPolygons().value(0)) > arc.width / 2 + 2)
            continue;
        const QString trips = (arc.isMerged ? Tr::tr("Trips, with those of places nearby: %1") : Tr::tr("Trips: %1"))
                                  .arg(countText(arc.flow.trips));
        return {places[arc.flow.from].name + " → " + places[arc.flow.to].name + '\n' + trips};
    }
    return {};
}

} // namespace wayglass
