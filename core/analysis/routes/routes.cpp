#include "core/analysis/routes/routes.h"

#include "core/analysis/routes/comparison.h"
#include "core/analysis/routes/route_tables.h"
#include "core/analysis/routes/routes_schema.h"
#include "core/analysis/visits/visits.h"
#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/privacy/small_groups.h"

namespace wayglass {

namespace {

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

    Table tripRows = tripsTable(trips, clustering, routes, movement);
    std::vector<Code> travellers = tripRows[routesSchema.trips.person].codes;
    const auto withoutRoute = double(std::ranges::count(tripRows[routesSchema.trips.cluster], 0));
    const double clustered = 1 - withoutRoute / double(std::max<std::size_t>(tripRows.rowCount(), 1));

    Findings findings;
    findings.tables.push_back(clustersTable(routes, movement));
    findings.tables.push_back(featuresTable(routes, trips.paths.plane));
    findings.tables.push_back(std::move(tripRows));
    progress.check();
    findings.tables.push_back(pathsTable(trips));
    findings.tables.push_back(placesTable(movement));
    findings.tables.push_back(kDistanceTable(clustering.kDistances));
    findings.tables.push_back(std::move(comparison));

    QJsonObject& facts = findings.facts;
    routesSchema.routeCount.set(facts, std::ssize(routes));
    routesSchema.tripCount.set(facts, tripCount);
    routesSchema.travellers.set(facts, std::ranges::unique(travellers).begin() - travellers.begin());
    routesSchema.peopleInData.set(facts, movement.people.size());
    routesSchema.clustered.set(facts, rounded(clustered, 100));
    routesSchema.epsMetres.set(facts, clustering.epsMetres);
    routesSchema.metresPerHour.set(facts, std::round(clustering.bundles.metresPerSecond * secondsPerHour));
    routesSchema.placesWithoutPosition.set(facts, unplaced);
    return findings;
}

QString summarizeRoutes(const EntryInfo& result, int smallestGroup) {
    if (result[routesSchema.tripCount] == 0)
        return Tr::tr("No trips were found: nobody was seen at two places with a known position in a short time.");
    const qint64 absent = result[routesSchema.peopleInData] - result[routesSchema.travellers];
    QStringList sentences;
    if (result[routesSchema.routeCount] == 0)
        sentences << Tr::tr("No route is shared by enough people among %1 trips. A lower \"Least people\" or a wider "
                            "reach would find smaller ones.")
                         .arg(countText(result[routesSchema.tripCount]));
    else
        sentences << Tr::tr("Common routes found: %1. They carry %2 of %3 trips by %4 people.")
                         .arg(countText(result[routesSchema.routeCount]), percentText(result[routesSchema.clustered]),
                              countText(result[routesSchema.tripCount]),
                              partOfTotalText(result[routesSchema.travellers], absent, smallestGroup));
    if (result[routesSchema.sourceKind] != kindId(Kind::Tracks))
        sentences << Tr::tr("Lines join the places where people were seen, and need not be the way they walked.");
    if (absent > 0)
        sentences << Tr::tr("People left out for too little data: %1.").arg(headCountText(absent, smallestGroup));
    if (const qint64 unplaced = result[routesSchema.placesWithoutPosition]; unplaced > 0)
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
                      .skipsHolidays = true,
                      .schema = &routesSchema};
    analysis.implement(bindRoutes, findRoutes);
    return analysis;
}

} // namespace wayglass
