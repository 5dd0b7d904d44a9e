#include "core/analysis/link/link_tables.h"

#include "core/analysis/link/profiles.h"
#include "core/analysis/link/timing.h"
#include "core/base/rounding.h"
#include "core/learn/neighbour_layout.h"
#include "core/model/rows.h"

namespace wayglass {

namespace {

double toFourPlaces(double value) {
    return rounded(value, 1e4);
}

void addCorrectness(Table& table, const Networks& networks) {
    if (!networks.known)
        return;
    const std::vector<Code>& first = table["a"].codes;
    const std::vector<Code>& second = table["b"].codes;
    table.add(makeColumn<ColumnType::Text>("correct", indicesBelow(first.size()),
                                           [&](Row row) { return networks.known->contains(first[row], second[row]); },
                                           {"no", "yes"}));
}

/// Ranks of longitude and latitude, so that the layout starts from the map with its crowds spread out.
std::vector<Point> spreadHomes(const std::vector<Trail>& trails) {
    std::vector<Point> points(trails.size());
    for (const auto& [degrees, axis] : {std::pair{&LatLon::lon, &Point::x}, {&LatLon::lat, &Point::y}}) {
        std::vector<double> middles;
        for (const Trail trail : trails) {
            std::vector<double> values;
            for (const Sighting& sighting : trail)
                values.push_back(sighting.position.*degrees);
            middles.push_back(median(std::move(values)));
        }
        std::vector<double> sorted = middles;
        std::ranges::sort(sorted);
        for (std::size_t person = 0; person < trails.size(); ++person)
            points[person].*axis =
                double(std::ranges::lower_bound(sorted, middles[person]) - sorted.begin()) / double(trails.size());
    }
    return points;
}

} // namespace

Table linkedPairsTable(const QString& name, std::span<const LinkedPair> pairs, const Networks& networks) {
    Table table{name};
    table.add(makeColumn<ColumnType::Person>("a", pairs, &LinkedPair::a, networks.people[0]),
              makeColumn<ColumnType::Person>("b", pairs, &LinkedPair::b, networks.people[1]),
              makeColumn<ColumnType::Real>("confidence", pairs, &LinkedPair::confidence));
    addCorrectness(table, networks);
    return table;
}

Table candidatesTable(const Linking& linking, const Networks& networks, const Progress& progress) {
    using enum Aspect::Of;
    const std::vector<Profiles> profiles = buildProfiles(
        networks.sides, std::to_array<Aspect>({{Cell, sharedPlaceMetres}, {Cell, 3000}, {Hour, 300, 3}, {Move, 300}}),
        progress.part(0, 0.5));
    const std::vector<Option>& options = linking.candidates.items;
    const std::vector<Code> owners = ownersOf(linking.candidates);
    std::vector<std::array<Overlap, 4>> overlaps(options.size());
    std::vector<Timing> timings(options.size());
    forEachIndex(options.size(), 64, progress.part(0.5, 1), [&](std::size_t row) {
        for (std::size_t aspect = 0; aspect < profiles.size(); ++aspect)
            overlaps[row][aspect] = overlapOf(profiles[aspect], owners[row], options[row].other);
        timings[row] = compareTiming(networks.sides[0][owners[row]], networks.sides[1][options[row].other]);
    });
    const auto likeness = [&](const char* name, int aspect) {
        return makeColumn<ColumnType::Real>(name, overlaps,
                                            [&](const auto& each) { return toFourPlaces(each[aspect].cosine); });
    };
    Table table{.name = "candidates", .bulk = true};
    table.add(
        makeColumn<ColumnType::Person>("a", owners, {}, networks.people[0]),
        makeColumn<ColumnType::Person>("b", options, &Option::other, networks.people[1]),
        makeColumn<ColumnType::Integer>("rank", indicesBelow(options.size()),
                                        [&](Row row) { return row - linking.candidates.offsets[owners[row]] + 1; }),
        makeColumn<ColumnType::Real>("score", options, &Option::score),
        makeColumn<ColumnType::Integer>("shared_places", overlaps, [](const auto& each) { return each[0].terms; }),
        likeness("place_likeness", 0), likeness("area_likeness", 1), likeness("hour_likeness", 2),
        likeness("order_likeness", 3), makeColumn<ColumnType::Integer>("coincidences", timings, &Timing::coincidences),
        makeColumn<ColumnType::Integer>("conflicts", timings, &Timing::conflicts));
    addCorrectness(table, networks);
    return table;
}

Table linkPeopleTable(const Linking& linking, const Networks& networks, int seed, const Progress& progress) {
    std::vector<Trail> trails;
    QStringList sideNames;
    for (const int side : {0, 1})
        for (std::size_t person = 0; person < networks.sides[side].size(); ++person) {
            trails.push_back(networks.sides[side][person]);
            sideNames << (side == 0 ? "a" : "b");
        }
    constexpr std::size_t neighbours = 6;
    std::vector<Attraction> attractions;
    for (std::uint32_t a = 0; a < linking.candidates.size(); ++a)
        for (std::size_t rank = 0; rank < std::min(neighbours, linking.candidates[a].size()); ++rank)
            attractions.emplace_back(a, linking.candidates.size() + linking.candidates[a][rank].other,
                                     2 / float(rank + 2));
    const std::vector<Point> points = layOutNeighbours(spreadHomes(trails), attractions, seed, progress);
    Table table{.name = "people", .bulk = true};
    table.add(textColumn("person", networks.people[0] + networks.people[1], ColumnType::Person),
              textColumn("side", sideNames), makeColumn<ColumnType::Integer>("records", trails, &Trail::size),
              makeColumn<ColumnType::Integer>("days", trails, daysSeen),
              makeColumn<ColumnType::Real>("x", points, [](Point point) { return toFourPlaces(point.x); }),
              makeColumn<ColumnType::Real>("y", points, [](Point point) { return toFourPlaces(point.y); }));
    // In order of id, which exports know to replace by the order of pseudonyms.
    return takeRows(table, rowsByCode(table["person"]).items);
}

Table trailsTable(const Networks& networks, int side) {
    const std::vector<Sighting>& sightings = networks.sides[side].items;
    Table table{.name = side == 0 ? "trails_a" : "trails_b", .bulk = true};
    table.add(makeColumn<ColumnType::Person>("person", ownersOf(networks.sides[side]), {}, networks.people[side]),
              makeColumn<ColumnType::Time>("time", sightings, &Sighting::time),
              makeColumn<ColumnType::Integer>("seconds", sightings, &Sighting::lastsSeconds),
              makeColumn<ColumnType::Real>("lat", sightings, [](const Sighting& each) { return each.position.lat; }),
              makeColumn<ColumnType::Real>("lon", sightings, [](const Sighting& each) { return each.position.lon; }));
    return table;
}

} // namespace wayglass
