#include "core/analysis/routes/route_tables.h"

#include "core/analysis/routes/routes_schema.h"
#include "core/base/rounding.h"

#include <ranges>

namespace wayglass {

namespace {

/// A line's point, with the number of the line and its place along it.
struct Vertex {
    std::size_t line;
    std::size_t order;
    LatLon position;
    int people;
};

void appendVertices(std::vector<Vertex>& vertices, std::size_t line, std::span<const Point> points, int people,
                    const LocalPlane& plane) {
    for (std::size_t order = 0; order < points.size(); ++order)
        vertices.emplace_back(line, order + 1, plane.toLatLon(points[order]), people);
}

Table vertexTable(const LinesTable& schema, const std::vector<Vertex>& vertices) {
    constexpr double centimetresPerDegree = 1e7;
    return schema.make(
        schema.line.from(vertices, &Vertex::line), schema.order.from(vertices, &Vertex::order),
        schema.lat.from(vertices,
                        [](const Vertex& vertex) { return rounded(vertex.position.lat, centimetresPerDegree); }),
        schema.lon.from(vertices,
                        [](const Vertex& vertex) { return rounded(vertex.position.lon, centimetresPerDegree); }),
        schema.people.from(vertices, &Vertex::people));
}

QStringList departureTexts(const std::vector<Route>& routes, std::size_t share) {
    QStringList times;
    for (const Route& route : routes)
        times.push_back(timeOfDayText(route.departures[share]));
    return times;
}

} // namespace

Table clustersTable(const std::vector<Route>& routes, const Movement& movement) {
    const auto& schema = routesSchema.clusters;
    return schema.make(
        schema.cluster.from(std::views::iota(std::size_t{1}, routes.size() + 1)),
        schema.people.from(routes, &Route::people), schema.trips.from(routes, &Route::trips),
        schema.from.from(routes, &Route::from, movement.siteNames()),
        schema.to.from(routes, &Route::to, movement.siteNames()), schema.earliest.fromText(departureTexts(routes, 0)),
        schema.usual.fromText(departureTexts(routes, 1)), schema.latest.fromText(departureTexts(routes, 2)),
        schema.metres.from(routes, [](const Route& route) { return std::lround(lengthOf(route.line)); }));
}

Table featuresTable(const std::vector<Route>& routes, const LocalPlane& plane) {
    std::vector<Vertex> vertices;
    for (std::size_t route = 0; route < routes.size(); ++route)
        appendVertices(vertices, route + 1, routes[route].line, routes[route].people, plane);
    return vertexTable(routesSchema.features, vertices);
}

Table tripsTable(const Trips& trips, const Clustering& clustering, const std::vector<Route>& routes,
                 const Movement& movement) {
    std::vector<int> numberOfLabel(clustering.count + 1);
    for (std::size_t route = 0; route < routes.size(); ++route)
        numberOfLabel[routes[route].label + 1] = int(route + 1);
    const auto numberOfBundle = [&](std::uint32_t bundle) { return numberOfLabel[clustering.labels[bundle] + 1]; };
    const auto& schema = routesSchema.trips;
    return schema.makeBulk(
        schema.person.from(trips.items, &Trip::person, movement.people),
        schema.start.from(trips.items, [&](const Trip& trip) { return movement.period.instantAt(trip.depart); }),
        schema.end.from(trips.items, [&](const Trip& trip) { return movement.period.instantAt(trip.arrive); }),
        schema.cluster.from(clustering.bundles.ofTrip, numberOfBundle),
        schema.path.from(trips.items, [](const Trip& trip) { return trip.path + 1; }));
}

Table pathsTable(const Trips& trips) {
    std::vector<int> people(trips.paths.ends.size());
    std::vector<Code> latest(people.size(), noCode);
    for (const Trip& trip : trips.items) {
        people[trip.path] += latest[trip.path] != trip.person ? 1 : 0;
        latest[trip.path] = trip.person;
    }
    std::vector<Vertex> vertices;
    for (std::size_t path = 0; path < people.size(); ++path)
        appendVertices(vertices, path + 1, trips.paths.points[path], people[path], trips.paths.plane);
    Table table = vertexTable(routesSchema.paths, vertices);
    table.bulk = true;
    return table;
}

Table kDistanceTable(const std::vector<double>& distances) {
    const auto shareUpTo = [&](std::uint32_t rank) { return (rank + 1.0) / double(distances.size()); };
    const auto& schema = routesSchema.kDistance;
    return schema.make(schema.share.from(indicesBelow(distances.size()), shareUpTo),
                       schema.metres.from(distances, [](double metres) { return rounded(metres, 10); }));
}

} // namespace wayglass
