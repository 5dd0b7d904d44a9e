#include "core/analysis/movement/walkways.h"

#include "core/base/ragged.h"
#include "core/learn/graph.h"
#include "core/model/kind.h"

#include <map>
#include <numbers>

namespace wayglass {

namespace {

constexpr double farthestDoorMetres = 150;
constexpr double marginMetres = 500;
/// Beyond this the legs are no walks, and the search would take too long to wait for.
constexpr double mostEndsTimesEdges = 50e6;

class WalkNetwork {
public:
    WalkNetwork(const Table& map, Point least, Point most) {
        const Column& classes = map["class"];
        std::vector<bool> isWalkable;
        for (const QString& id : classes.labels)
            isWalkable.push_back(std::ranges::contains(std::array{MapClass::Path, MapClass::Street, MapClass::Road},
                                                       MapClass(mapClassIds().indexOf(id))));
        const std::vector<std::int64_t>& rings = map["ring"].integers;
        const Positions positions(map);
        for (Row row = 1; row < rings.size(); ++row) {
            if (rings[row] != rings[row - 1] || classes.isMissing(row) || !isWalkable[classes.codes[row]])
                continue;
            const Point from = toMercator(positions[row - 1]);
            const Point to = toMercator(positions[row]);
            if (std::max(from.x, to.x) >= least.x && std::min(from.x, to.x) <= most.x &&
                std::max(from.y, to.y) >= least.y && std::min(from.y, to.y) <= most.y)
                link(nodeAt(from), nodeAt(to));
        }
        // A stray piece of path beside a door would strand it.
        const std::vector<int> components = findComponents(nodes.size(), edges);
        std::vector<double> lengths(nodes.size() + 1);
        for (const Edge& edge : edges)
            lengths[components[edge.a]] += edge.weight;
        const double longest = std::ranges::max(lengths);
        std::erase_if(edges, [&](const Edge& edge) { return lengths[components[edge.a]] < longest / 10; });
        m_mapped = edges.size();
    }

    /// A node for the point, joined to the nearest edge if that is within reach.
    std::uint32_t attach(Point point, double reach) {
        const std::size_t before = nodes.size();
        const std::uint32_t end = nodeAt(point);
        const auto distance = [&](const Edge& edge) { return distanceToSegment(point, nodes[edge.a], nodes[edge.b]); };
        const std::span mapped = std::span(edges).first(m_mapped);
        const auto nearest = std::ranges::min_element(mapped, {}, distance);
        if (nodes.size() == before || nearest == mapped.end() || distance(*nearest) > reach)
            return end;
        const Edge edge = *nearest;
        std::vector<std::uint32_t>& stops =
            m_stops.try_emplace(nearest - mapped.begin(), std::vector{edge.a, edge.b}).first->second;
        const Point along = nodes[edge.b] - nodes[edge.a];
        const std::uint32_t foot =
            nodeAt(nodes[edge.a] + along * std::clamp(dot(point - nodes[edge.a], along) / dot(along, along), 0.0, 1.0));
        link(end, foot);
        for (const std::uint32_t stop : stops)
            link(foot, stop);
        stops.push_back(foot);
        return end;
    }

    std::vector<Point> nodes;
    std::vector<Edge> edges;

private:
    std::uint32_t nodeAt(Point point) {
        const auto [found, isNew] = m_known.try_emplace({point.x, point.y}, std::uint32_t(nodes.size()));
        if (isNew)
            nodes.push_back(point);
        return found->second;
    }

    void link(std::uint32_t a, std::uint32_t b) {
        if (a != b)
            edges.emplace_back(a, b, length(nodes[a] - nodes[b]) * equatorMetres);
    }

    std::map<std::pair<double, double>, std::uint32_t> m_known;
    /// The nodes that lie on each of the map's edges that something was attached to.
    std::map<std::ptrdiff_t, std::vector<std::uint32_t>> m_stops;
    std::size_t m_mapped = 0;
};

} // namespace

std::vector<std::vector<Point>> followWalkways(const Table& map, std::span<const Leg> legs, const Progress& progress) {
    std::vector<std::vector<Point>> ways(legs.size());
    if (legs.empty())
        return ways;
    const double metre = 1 / (equatorMetres * std::cos(fromMercator(legs.front().first).lat * std::numbers::pi / 180));
    Point least{INFINITY, INFINITY};
    Point most{-INFINITY, -INFINITY};
    std::vector<std::pair<double, double>> ends;
    for (const Leg& leg : legs) {
        for (const Point end : {leg.first, leg.second}) {
            least = {std::min(least.x, end.x), std::min(least.y, end.y)};
            most = {std::max(most.x, end.x), std::max(most.y, end.y)};
            ends.emplace_back(end.x, end.y);
        }
    }
    sortUnique(ends);
    const Point margin = Point{1, 1} * (marginMetres * metre);
    WalkNetwork network(map, least - margin, most + margin);
    if (network.edges.empty() || double(ends.size()) * double(network.edges.size()) > mostEndsTimesEdges)
        return ways;
    std::vector<Edge> wanted;
    for (const auto& [from, to] : legs)
        wanted.emplace_back(network.attach(from, farthestDoorMetres * metre),
                            network.attach(to, farthestDoorMetres * metre));
    const auto paths = findShortestPaths(network.nodes.size(), network.edges, wanted, progress);
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
        double walked = 0;
        for (const int node : paths[leg]) {
            walked += ways[leg].empty() ? 0 : length(network.nodes[node] - ways[leg].back());
            ways[leg].push_back(network.nodes[node]);
        }
        if (walked > 3 * length(legs[leg].second - legs[leg].first) + marginMetres * metre)
            ways[leg].clear();
    }
    return ways;
}

} // namespace wayglass
