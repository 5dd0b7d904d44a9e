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

template <class Schema>
void addCorrectness(Table& table, const Schema& schema, const Networks& networks) {
    if (!networks.known)
        return;
    const std::vector<Code>& first = table[schema.a].codes;
    const std::vector<Code>& second = table[schema.b].codes;
    table.add(schema.correct.from(indicesBelow(first.size()),
                                  [&](Row row) { return networks.known->contains(first[row], second[row]); }));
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

Table linkedPairsTable(const LinkSchema::Pairs& schema, std::span<const LinkedPair> pairs, const Networks& networks) {
    Table table = schema.make(schema.a.from(pairs, &LinkedPair::a, networks.people[0]),
                              schema.b.from(pairs, &LinkedPair::b, networks.people[1]),
                              schema.confidence.from(pairs, &LinkedPair::confidence));
    addCorrectness(table, schema, networks);
    return table;
}

Table candidatesTable(const Linking& linking, const Networks& networks, const Progress& progress) {
    using enum Aspect::Of;
    const std::vector<Profiles> profiles = buildProfiles(
        networks.sides, std::to_array<Aspect>({{Cell, sharedPlaceMetres}, {Cell, 3000}, {Hour, 300, 3}, {Move, 300}}),
        progress.part(0, 0.5));
    const std::vector<Option>& options = linking.candidates.items;
    const std::vector<Code> owners = ownersOf(linking.candidates);
    std::vector<std::array<ProfileOverlap, 4>> overlaps(options.size());
    std::vector<Timing> timings(options.size());
    forEachIndex(options.size(), 64, progress.part(0.5, 1), [&](std::size_t row) {
        for (std::size_t aspect = 0; aspect < profiles.size(); ++aspect)
            overlaps[row][aspect] = overlapOf(profiles[aspect], owners[row], options[row].other);
        timings[row] = compareTiming(networks.sides[0][owners[row]], networks.sides[1][options[row].other]);
    });
    const auto likeness = [&](const RealField& field, int aspect) {
        return field.from(overlaps, [&](const auto& each) { return toFourPlaces(each[aspect].cosine); });
    };
    const auto rankOf = [&](Row row) { return row - linking.candidates.offsets[owners[row]] + 1; };
    const auto& schema = linkSchema.candidates;
    Table table = schema.makeBulk(
        schema.a.from(owners, {}, networks.people[0]), schema.b.from(options, &Option::other, networks.people[1]),
        schema.rank.from(indicesBelow(options.size()), rankOf), schema.score.from(options, &Option::score),
        schema.sharedPlaces.from(overlaps, [](const auto& each) { return each[0].terms; }),
        likeness(schema.placeLikeness, 0), likeness(schema.areaLikeness, 1), likeness(schema.hourLikeness, 2),
        likeness(schema.orderLikeness, 3), schema.coincidences.from(timings, &Timing::coincidences),
        schema.conflicts.from(timings, &Timing::conflicts));
    addCorrectness(table, schema, networks);
    return table;
}

Table linkPeopleTable(const Linking& linking, const Networks& networks, int seed, const Progress& progress) {
    std::vector<Trail> trails;
    std::vector<int> sides;
    for (const int side : {0, 1})
        for (std::size_t person = 0; person < networks.sides[side].size(); ++person) {
            trails.push_back(networks.sides[side][person]);
            sides.push_back(side);
        }
    constexpr std::size_t neighbours = 6;
    std::vector<Attraction> attractions;
    for (std::uint32_t a = 0; a < linking.candidates.size(); ++a)
        for (std::size_t rank = 0; rank < std::min(neighbours, linking.candidates[a].size()); ++rank)
            attractions.emplace_back(a, linking.candidates.size() + linking.candidates[a][rank].other,
                                     2 / float(rank + 2));
    const std::vector<Point> points = layOutNeighbours(spreadHomes(trails), attractions, seed, progress);
    const auto& schema = linkSchema.people;
    const Table table =
        schema.makeBulk(schema.person.fromText(networks.people[0] + networks.people[1]), schema.side.from(sides),
                        schema.records.from(trails, &Trail::size), schema.days.from(trails, daysSeen),
                        schema.x.from(points, [](Point point) { return toFourPlaces(point.x); }),
                        schema.y.from(points, [](Point point) { return toFourPlaces(point.y); }));
    // In order of id, which exports know to replace by the order of pseudonyms.
    return takeRows(table, rowsByCode(table[schema.person]).items);
}

Table trailsTable(const Networks& networks, int side) {
    const std::vector<Sighting>& sightings = networks.sides[side].items;
    const LinkSchema::Trails& schema = linkSchema.trailsOf(side);
    return schema.makeBulk(schema.person.from(ownersOf(networks.sides[side]), {}, networks.people[side]),
                           schema.time.from(sightings, &Sighting::time),
                           schema.seconds.from(sightings, &Sighting::lastsSeconds),
                           schema.lat.from(sightings, [](const Sighting& each) { return each.position.lat; }),
                           schema.lon.from(sightings, [](const Sighting& each) { return each.position.lon; }));
}

} // namespace wayglass
