#include "core/views/explore/footfall.h"

#include "core/views/explore/map_numbers.h"
#include "core/views/explore/scene.h"
#include "core/views/inferred_ways.h"

#include <map>

namespace wayglass {

namespace {

/// All the ways between so many places are worked out at once.
constexpr std::size_t mostWalkedPlaces = 150;

using WalkedEdge = std::array<double, 4>;

WalkedEdge edgeBetween(Point a, Point b) {
    return std::min(WalkedEdge{a.x, a.y, b.x, b.y}, WalkedEdge{b.x, b.y, a.x, a.y});
}

struct EdgeLoad {
    std::int64_t trips = 0;
    std::array<std::int64_t, 11> byColour{};
    bool isTaken = false;
};

std::shared_ptr<const InferredWays> waysBetween(const std::vector<Site>& sites, const ViewInput& input) {
    std::vector<Point> placed;
    for (const Site& site : sites)
        if (site.position.isKnown())
            placed.push_back(toMercator(site.position));
    if (placed.size() > mostWalkedPlaces)
        return nullptr;
    return inferWays(input, Scene(input).versionOf(Kind::Places), [&] {
        std::vector<Leg> legs;
        for (const Point from : placed)
            for (const Point to : placed)
                legs.emplace_back(from, to);
        return legs;
    });
}

/// Appends the edges of a line that no other has taken, joined while their load stays the same.
void appendStretches(const std::vector<Point>& line, std::map<WalkedEdge, EdgeLoad>& loads,
                     std::vector<Footfall>& stretches) {
    std::int64_t openTrips = 0;
    for (std::size_t end = 1; end < line.size(); ++end) {
        EdgeLoad& load = loads[edgeBetween(line[end - 1], line[end])];
        if (load.isTaken) {
            openTrips = 0;
            continue;
        }
        const auto colour = std::size_t(std::ranges::max_element(load.byColour) - load.byColour.begin());
        if (load.trips != openTrips)
            stretches.push_back({{line[end - 1]}, load.trips, colour});
        stretches.back().points.push_back(line[end]);
        load.isTaken = true;
        openTrips = load.trips;
    }
}

} // namespace

std::optional<std::vector<Footfall>> footfallOf(const Table& flows, const ViewInput& input) {
    if (explorationKind(input.entry.info) != Kind::Sessions)
        return std::nullopt;
    const auto movement = Scene(input).movement();
    const auto ways = waysBetween(movement->sites, input);
    if (!ways || !ways->isMostlyMapped())
        return std::nullopt;

    const auto pointOf = [&](const PlaceField& end, Row flow) {
        return toMercator(movement->sites[flows[end].codes[flow]].position);
    };
    const std::vector<std::int64_t>& trips = flows[mapFlows.trips];
    const std::vector<std::int64_t>& colours = flows[mapFlows.colour];
    std::map<WalkedEdge, EdgeLoad> loads;
    std::vector<std::vector<Point>> lines;
    for (Row flow = 0; flow < flows.rowCount(); ++flow) {
        lines.push_back(ways->follow(std::array{pointOf(mapFlows.from, flow), pointOf(mapFlows.to, flow)}));
        for (std::size_t end = 1; end < lines.back().size(); ++end) {
            EdgeLoad& load = loads[edgeBetween(lines.back()[end - 1], lines.back()[end])];
            load.trips += trips[flow];
            load.byColour.at(colours[flow]) += trips[flow];
        }
    }
    std::vector<Footfall> stretches;
    for (const std::vector<Point>& line : lines)
        appendStretches(line, loads, stretches);
    return stretches;
}

} // namespace wayglass
