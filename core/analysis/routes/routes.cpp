#include "core/analysis/routes/routes.h"

#include "core/analysis/routes/comparison.h"
#include "core/analysis/routes/route_summary.h"
#include "core/analysis/visits/visits.h"
#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"

#include <ranges>

namespace wayglass {

namespace {

using enum ColumnType;

double toCentimetre(double degrees) {
    return rounded(degrees, 1e7);
}

/// A line's point, with the number of the line and its place along it.
struct Vertex {
    std::size_t line;
    std::size_t order;
    LatLon position;
};

void appendVertices(std::vector<Vertex>& vertices, std::size_t line, std::span<const Point> points,
                    const LocalPlane& plane) {
    for (std::size_t order = 0; order < points.size(); ++order)
        vertices.emplace_back(line, order + 1, plane.toLatLon(points[order]));
}

Table vertexTable(const QString& name, const QString& lineColumn, const std::vector<Vertex>& vertices) {
    Table table{name};
    table.add(
        makeColumn<Integer>(lineColumn, vertices, &Vertex::line),
        makeColumn<Integer>("order", vertices, &Vertex::order),
        makeColumn<Real>("lat", vertices, [](const Vertex& vertex) { return toCentimetre(vertex.position.lat); }),
        makeColumn<Real>("lon", vertices, [](const Vertex& vertex) { return toCentimetre(vertex.position.lon); }));
    return table;
}

Table clustersTable(const std::vector<Route>& routes, const Movement& movement) {
    Table table{"clusters"};
    table.add(makeColumn<Integer>("cluster", std::views::iota(std::size_t{1}, routes.size() + 1)),
              makeColumn<Integer>("people", routes, &Route::people),
              makeColumn<Integer>("trips", routes, &Route::trips),
              makeColumn<Text>("from", routes, &Route::from, movement.siteNames()),
              makeColumn<Text>("to", routes, &Route::to, movement.siteNames()));
    for (std::size_t share = 0; const char* name : {"earliest", "usual", "latest"}) {
        QStringList times;
        for (const Route& route : routes)
            times.push_back(timeOfDayText(route.departures[share]));
        table.add(textColumn(name, times));
        ++share;
    }
    table.add(
        makeColumn<Integer>("metres", routes, [](const Route& route) { return std::lround(lengthOf(route.line)); }));
    return table;
}

Table featuresTable(const std::vector<Route>& routes, const LocalPlane& plane) {
    std::vector<Vertex> vertices;
    for (std::size_t route = 0; route < routes.size(); ++route)
        appendVertices(vertices, route + 1, routes[route].line, plane);
    Table table = vertexTable("features", "cluster", vertices);
    table.add(
        makeColumn<Integer>("people", vertices, [&](const Vertex& vertex) { return routes[vertex.line - 1].people; }));
    return table;
}

Table pathsTable(const Trips& trips) {
    std::vector<int> people(trips.paths.ends.size());
    std::vector<Code> latest(people.size(), noCode);
    for (const Trip& trip : trips.items)
        people[trip.path] += std::exchange(latest[trip.path], trip.person) != trip.person;
    std::vector<Vertex> vertices;
    for (std::size_t path = 0; path < people.size(); ++path)
        appendVertices(vertices, path + 1, trips.paths.points[path], trips.paths.plane);
    Table table = vertexTable("paths", "path", vertices);
    table.bulk = true;
    table.add(makeColumn<Integer>("people", vertices, [&](const Vertex& vertex) { return people[vertex.line - 1]; }));
    return table;
}

Table tripsTable(const Trips& trips, const Clustering& clustering, const std::vector<Route>& routes,
                 const Movement& movement) {
    std::vector<int> numberOfLabel(clustering.count + 1);
    for (std::size_t route = 0; route < routes.size(); ++route)
        numberOfLabel[routes[route].label + 1] = int(route + 1);
    Table table{.name = "trips", .bulk = true};
    table.add(
        makeColumn<Person>("person", trips.items, &Trip::person, movement.people),
        makeColumn<Time>("start", trips.items,
                         [&](const Trip& trip) { return movement.period.instantAt(trip.depart); }),
        makeColumn<Time>("end", trips.items, [&](const Trip& trip) { return movement.period.instantAt(trip.arrive); }),
        makeColumn<Integer>("cluster", clustering.bundles.ofTrip,
                            [&](std::uint32_t bundle) { return numberOfLabel[clustering.labels[bundle] + 1]; }),
        makeColumn<Integer>("path", trips.items, [](const Trip& trip) { return trip.path + 1; }));
    return table;
}

Table kDistanceTable(const std::vector<double>& distances) {
    Table table{"k_distance"};
    table.add(makeColumn<Real>("share", indicesBelow(distances.size()),
                               [&](std::uint32_t rank) { return (rank + 1.0) / double(distances.size()); }),
              makeColumn<Real>("metres", distances, [](double metres) { return rounded(metres, 10); }));
    return table;
}

Findings findRoutes(const Inputs& inputs, const RouteSettings& settings, const Progress& progress) {
    const Entry& data = *inputs["data"];
    const Movement movement = visitsOf(inputs, "data", settings.cleaning, progress.part(0, 0.15, Tr::tr("Cleaning")));
    const auto unplaced =
        std::ranges::count_if(movement.sites, [](const Site& site) { return !site.position.isKnown(); });
    if (unplaced > 0 && unplaced == std::ssize(movement.sites))
        throw Error(inputs["places"] ? Tr::tr("None of the places in \"%1\" has a latitude and longitude in \"%2\". "
                                              "Check that both use the same names.")
                                           .arg(data.info.name, inputs["places"]->info.name)
                                     : Tr::tr("Routes need positions. Import a list of access points with their "
                                              "latitude and longitude, and choose it as the places (--places)."));
    const Coverage coverage = measureCoverage(movement, progress.part(0.15, 0.2));
    Trips trips = findTrips(data, movement, coverage, settings, progress.part(0.2, 0.3, Tr::tr("Finding trips")));
    const auto tripCount = qint64(trips.items.size());
    Table comparison =
        compareMethods(trips, movement.period, settings, progress.part(0.3, 0.5, Tr::tr("Comparing methods")));
    if (settings.method == RouteMethod::Segment)
        trips = cutIntoSegments(trips.paths, trips.items, progress);
    const Clustering clustering = clusterTrips(trips.paths, trips.items, movement.period, settings,
                                               progress.part(0.5, 0.9, Tr::tr("Clustering trips")));
    const std::vector<Route> routes = describeRoutes(trips, clustering, settings.leastLines, progress.part(0.9, 0.95));

    Findings findings;
    findings.tables.push_back(clustersTable(routes, movement));
    findings.tables.push_back(featuresTable(routes, trips.paths.plane));
    findings.tables.push_back(tripsTable(trips, clustering, routes, movement));
    progress.check();
    findings.tables.push_back(pathsTable(trips));
    findings.tables.push_back(placesTable(movement));
    findings.tables.push_back(kDistanceTable(clustering.kDistances));
    findings.tables.push_back(std::move(comparison));

    std::vector<Code> travellers = findings.tables[2]["person"].codes;
    const std::vector<std::int64_t>& clusters = findings.tables[2]["cluster"].integers;
    const double clustered =
        1 - double(std::ranges::count(clusters, 0)) / double(std::max<std::size_t>(clusters.size(), 1));
    findings.facts = {{"routes", qint64(routes.size())},
                      {"trips", tripCount},
                      {"people", qint64(std::ranges::unique(travellers).begin() - travellers.begin())},
                      {"people_in_data", movement.people.size()},
                      {"clustered", rounded(clustered, 100)},
                      {"eps_metres", clustering.epsMetres},
                      {"metres_per_hour", std::round(clustering.bundles.metresPerSecond * secondsPerHour)},
                      {"places_without_position", qint64(unplaced)}};
    return findings;
}

QString summarizeRoutes(const EntryInfo& result, int /*smallestGroup*/) {
    if (result.count("trips") == 0)
        return Tr::tr("No trips were found: nobody was seen at two places with a known position in a short time.");
    QStringList sentences;
    if (result.count("routes") == 0)
        sentences << Tr::tr("No route is shared by enough people among %1 trips. A lower \"Least people\" or a wider "
                            "reach would find smaller ones.")
                         .arg(countText(result.count("trips")));
    else
        sentences << Tr::tr("Common routes found: %1. They carry %2 of %3 trips by %4 people.")
                         .arg(countText(result.count("routes")), percentText(result.facts["clustered"].toDouble()),
                              countText(result.count("trips")), countText(result.count("people")));
    if (result.facts["source_kind"] != kindId(Kind::Tracks))
        sentences << Tr::tr("Lines join the places where people were seen, and need not be the way they walked.");
    if (const qint64 absent = result.count("people_in_data") - result.count("people"); absent > 0)
        sentences << Tr::tr("People left out for too little data: %1.").arg(countText(absent));
    if (const qint64 unplaced = result.count("places_without_position"); unplaced > 0)
        sentences << Tr::tr("Places left out for lack of a position: %1.").arg(countText(unplaced));
    return sentences.join(' ');
}

} // namespace

Analysis declareRoutes() {
    Analysis analysis{.id = "routes",
                      .title = Tr::tr("Routes"),
                      .purpose = Tr::tr("Finds the routes that many people share, and when they take them."),
                      .inputs = movementInputs(),
                      .summarize = summarizeRoutes,
                      .method =
                          Tr::tr("Each person's movement is cut into trips between stays. Trips that are alike in "
                                 "course and time of day are clustered, and each cluster is drawn as one route."),
                      .limits = Tr::tr("A route joins the places where people were seen. It need not be the way they "
                                       "walked, and says nothing of why they went."),
                      .manual = "methods.md#routes",
                      .skipsHolidays = true};
    analysis.implement(bindRoutes, findRoutes);
    return analysis;
}

} // namespace wayglass
