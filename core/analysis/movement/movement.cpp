#include "core/analysis/movement/movement.h"

#include "core/analysis/movement/sites.h"
#include "core/analysis/movement/stay_places.h"
#include "core/analysis/movement/track_stays.h"
#include "core/analysis/movement/wifi_cleaning.h"
#include "core/analysis/places/places_schema.h"
#include "core/base/tr.h"
#include "core/model/rows.h"

namespace wayglass {

namespace {

void traceCheckins(const Table& records, const Entry* places, Movement& movement, const Progress& progress) {
    std::vector<Code> siteOfRow;
    movement.sites = sitesOfCheckins(records, places, siteOfRow, progress);
    const std::vector<Instant>& times = records["time"].integers;
    const Column* ends = records.find("end");
    movement.hasDurations = ends && 2 * std::size_t(std::ranges::count(ends->integers, noInteger)) < ends->size();
    const Ragged<Row> rows = rowsByCode(records["person"]);
    movement.visits = buildLists<Visit>(rows.size(), 256, progress, [&] {
        return [&](std::size_t person, std::vector<Visit>& visits) {
            for (const Row row : rows[person]) {
                const Instant end = movement.hasDurations ? std::max(times[row], ends->integers[row]) : times[row];
                visits.emplace_back(movement.period.secondAt(times[row]), movement.period.secondAt(end), siteOfRow[row],
                                    siteOfRow[row]);
            }
        };
    });
}

Bindings settledByStays(Bindings bindings) {
    for (Binding& binding : bindings)
        binding.parameter.idInStays = binding.parameter.id;
    return bindings;
}

} // namespace

Bindings bindCleaning(CleaningSettings& settings) {
    const QString minutes = Tr::tr("min");
    return settledByStays({
        {settings.leastCoveragePercent,
         {.id = "least-coverage",
          .title = Tr::tr("Least coverage"),
          .help = Tr::tr("People observed for less than this share of a typical person's time are set aside."),
          .unit = "%",
          .most = 100}},
        {settings.hopMinutes,
         {.id = "hop",
          .title = Tr::tr("Longest hop"),
          .help = Tr::tr("WiFi: a spell this short in another building, between two in the same one, is signal noise."),
          .unit = minutes,
          .most = 60}},
        {settings.gapMinutes,
         {.id = "gap",
          .title = Tr::tr("Longest gap"),
          .help = Tr::tr("WiFi: sessions in one building this close together are one visit."),
          .unit = minutes,
          .most = 240}},
        {settings.sightingMinutes,
         {.id = "sighting-gap",
          .title = Tr::tr("Sighting gap"),
          .help = Tr::tr("WiFi records without an end: sightings in one building this close together are one visit."),
          .unit = minutes,
          .most = 720}},
        {settings.stayRadiusMetres,
         {.id = "stay-radius",
          .title = Tr::tr("Stay radius"),
          .help = Tr::tr("GPS tracks: a stay keeps within this distance."),
          .unit = Tr::tr("m"),
          .least = 5,
          .most = 5000}},
        {settings.stayMinutes,
         {.id = "stay-time",
          .title = Tr::tr("Stay time"),
          .help = Tr::tr("A stay lasts at least this long. Routes and ties apply this to GPS tracks only."),
          .unit = minutes,
          .least = 1,
          .most = 720}},
        {settings.fastestKmh,
         {.id = "fastest",
          .title = Tr::tr("Highest speed"),
          .help = Tr::tr("GPS tracks: a few fixes that leap away faster than this, and back, are outliers."),
          .unit = Tr::tr("km/h"),
          .least = 10,
          .most = 100'000}},
    });
}

Bindings bindPlaces(PlaceSettings& settings) {
    Bindings bindings = settledByStays({
        {settings.method,
         {.id = "method",
          .title = Tr::tr("Method"),
          .help = Tr::tr("GPS tracks: how stays are gathered into places."),
          .choices = {{"dbscan", "DBSCAN"}, {"kmeans", Tr::tr("K-means")}}}},
        {settings.reachMetres,
         {.id = "eps",
          .title = Tr::tr("Reach (Eps)"),
          .help = Tr::tr("Stays this close are neighbours. Automatic takes a quarter of the stay radius."),
          .unit = Tr::tr("m"),
          .most = 5000,
          .zeroIsAutomatic = true}},
        {settings.clusters,
         {.id = "clusters",
          .title = Tr::tr("K-means clusters"),
          .help = Tr::tr("Automatic takes the square root of the number of distinct spots."),
          .most = 10'000,
          .zeroIsAutomatic = true}},
    });
    // An analysis may draw on the seed for more than places, so it stays its own.
    bindings.emplace_back(settings.seed, Parameter{.id = "seed",
                                                   .title = Tr::tr("Seed"),
                                                   .help = Tr::tr("The same seed gives the same result."),
                                                   .most = 1'000'000});
    return bindings;
}

std::vector<Input> movementInputs() {
    return {{"data",
             Tr::tr("Data"),
             Tr::tr("The records to analyse, or a result of Stays."),
             {Kind::Sessions, Kind::Checkins, Kind::Tracks},
             Product::Visits},
            {"places",
             Tr::tr("Places"),
             Tr::tr("The position and building of each access point or place."),
             {Kind::Places}}};
}

QStringList namesOf(const std::vector<Site>& sites) {
    QStringList names;
    for (const Site& site : sites)
        names.push_back(site.name);
    return names;
}

Movement traceMovement(const Entry& data, const Entry* places, const CleaningSettings& settings,
                       const Progress& progress, const PlaceSettings& gathering) {
    const Table& records = data.records();
    Movement movement{.period = Period(data), .people = records["person"].labels};
    if (const Kind kind = kindFromId(data.info.type); kind == Kind::Sessions) {
        std::vector<Code> siteOfRoom;
        movement.sites = sitesOfPlaces(records["place"].labels, places, siteOfRoom);
        movement.visits = cleanWifiLog(records, movement.period, siteOfRoom, settings, progress);
    } else if (kind == Kind::Checkins) {
        traceCheckins(records, places, movement, progress);
    } else {
        findStays(records, settings, movement, progress.part(0, 0.8));
        findPlaces(settings, gathering, movement, progress.part(0.8, 1));
    }
    return movement;
}

Table placesTable(const Movement& movement) {
    return resultPlaces.make(resultPlaces.place.fromText(movement.siteNames()),
                             resultPlaces.lat.from(movement.sites, [](const Site& site) { return site.position.lat; }),
                             resultPlaces.lon.from(movement.sites, [](const Site& site) { return site.position.lon; }));
}

} // namespace wayglass
