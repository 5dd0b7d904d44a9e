#include "widgets/views/ties/network_layout.h"

#include "core/learn/circle_layout.h"

namespace wayglass {

void layOutNetwork(NetworkView& view, std::span<const Edge> edges, const ViewContext& context) {
    constexpr double aspect = 1.9;
    std::vector<double> radii;
    std::ranges::transform(view.nodes, std::back_inserter(radii), &NetworkView::Node::radius);
    std::size_t shape = qHashRange(radii.begin(), radii.end());
    for (const Edge& edge : edges)
        shape = qHashMulti(shape, edge.a, edge.b, edge.weight);
    const QString key = QString("layout %1 %2").arg(radii.size()).arg(shape);
    const auto centres = context.library.derived<std::vector<Point>>(context.entry.info, key, [&] {
        return std::make_shared<std::vector<Point>>(layOutCircles(radii, edges, aspect, context.progress));
    });
    std::vector<Point> corners;
    for (std::size_t node = 0; node < radii.size(); ++node) {
        const Point centre = centres->at(node);
        view.nodes[node].centre = centre;
        corners.insert(corners.end(),
                       {centre - Point{radii[node], radii[node]}, centre + Point{radii[node], radii[node]}});
    }
    view.extent = boundsOf(corners, radii.size() > 100 ? 0.02 : 0.07, 6);
}

} // namespace wayglass
