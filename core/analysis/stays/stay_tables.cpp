#include "core/analysis/stays/stay_tables.h"

#include "core/analysis/stays/mobility.h"
#include "core/analysis/visits/stays_schema.h"
#include "core/base/rounding.h"
#include "core/model/rows.h"

#include <ranges>

namespace wayglass {

Table staysTable(const Movement& movement, const std::vector<Anchors>& anchors) {
    const auto& schema = staysSchema.stays;
    const std::vector<Visit>& visits = movement.visits.items;
    const CategoryCodes categories(movement, anchors);
    const Column people = schema.person.from(ownersOf(movement.visits), {}, movement.people);
    const auto rows = std::views::iota(std::size_t{0}, visits.size());
    const auto positionOf = [&](std::size_t row) {
        return movement.stays.empty() ? movement.sites[visits[row].site].position : movement.stays[row].position;
    };
    const auto categoryOf = [&](std::size_t row) { return categories.at(people.codes[row], visits[row].site); };
    const Period& period = movement.period;
    Table table = schema.makeBulk(
        people, schema.start.from(visits, [&](const Visit& visit) { return period.instantAt(visit.start); }),
        schema.end.from(visits, [&](const Visit& visit) { return period.instantAt(visit.end); }),
        schema.lat.from(rows, [&](std::size_t row) { return rounded(positionOf(row).lat, 1e6); }),
        schema.lon.from(rows, [&](std::size_t row) { return rounded(positionOf(row).lon, 1e6); }),
        schema.place.from(visits, &Visit::site, movement.siteNames()),
        schema.category.from(rows, categoryOf, categories.labels));
    const auto nextSeen = [&](const Stay& stay) {
        return stay.nextSeen < 0 ? noInteger : period.instantAt(stay.nextSeen);
    };
    if (!movement.stays.empty())
        table.add(schema.nextSeen.from(movement.stays, nextSeen),
                  schema.unseenMinutes.from(movement.stays, [](const Stay& stay) { return stay.unseen / 60; }));
    return table;
}

Table stayPlacesTable(const Movement& movement, const std::vector<Anchors>& anchors, const Progress& progress) {
    const CategoryCodes categories(movement, anchors);
    // A site without a category of its own is what it is for most of the time spent there.
    std::vector<std::array<std::int64_t, 3>> secondsByRole(movement.sites.size());
    std::vector<Code> categoryOfSite(movement.sites.size(), noCode);
    for (std::size_t person = 0; person < movement.visits.size(); ++person) {
        for (const Visit& visit : movement.visits[person]) {
            std::array<std::int64_t, 3>& roles = secondsByRole[visit.site];
            Code category = categories.at(person, visit.site);
            if (category < roles.size()) {
                roles[category] += visit.duration() + 1;
                category = Code(std::ranges::max_element(roles) - roles.begin());
            }
            categoryOfSite[visit.site] = category;
        }
    }
    return stayPlacesTable(movement, tallySites(VisitFilter(movement, {}), {}, progress),
                           staysSchema.places.category.from(categoryOfSite, {}, categories.labels));
}

Table stayPlacesTable(const Movement& movement, const std::vector<Tally>& tallies, Column categories) {
    const auto& schema = staysSchema.places;
    const Table sites = placesTable(movement);
    const auto hoursOf = [](const Tally& tally) { return rounded(double(tally.seconds) / secondsPerHour, 10); };
    const Table table =
        schema.make(schema.place.columnIn(sites), schema.lat.columnIn(sites), schema.lon.columnIn(sites),
                    std::move(categories), schema.people.from(tallies, &Tally::people),
                    schema.stays.from(tallies, &Tally::visits), schema.hours.from(tallies, hoursOf));
    std::vector<Row> order = rowsWhere(table, [&](Row site) { return tallies[site].visits > 0; });
    std::ranges::stable_sort(order, std::greater(),
                             [&](Row site) { return std::pair(tallies[site].seconds, tallies[site].visits); });
    return takeRows(table, order);
}

Table stayPeopleTable(const Movement& movement, const std::vector<Anchors>& anchors, const Coverage& coverage,
                      const std::function<bool(Code)>& isMeasured, const Progress& progress) {
    std::vector<Mobility> mobility(movement.visits.size());
    forEachIndex(mobility.size(), 64, progress, [&](std::size_t person) {
        mobility[person] = measureMobility(movement, movement.visits[person]);
        if (!isMeasured(Code(person)))
            mobility[person] = {mobility[person].places};
    });
    const std::vector<Code> people = indicesBelow(mobility.size());
    const auto& schema = staysSchema.people;
    return schema.make(schema.person.from(people, {}, movement.people),
                       schema.stays.from(people, [&](Code person) { return movement.visits[person].size(); }),
                       schema.places.from(mobility, &Mobility::places),
                       schema.gyrationMetres.from(mobility, &Mobility::gyrationMetres),
                       schema.entropyBits.from(mobility, &Mobility::entropyBits),
                       schema.coverage.from(coverage.share, [](double share) { return rounded(share, 1e4); }),
                       schema.home.from(anchors, &Anchors::home, movement.siteNames()),
                       schema.work.from(anchors, &Anchors::work, movement.siteNames()));
}

Table occupancyTable(const Movement& movement, const Progress& progress) {
    const Occupancy occupancy = tallyOccupancy(VisitFilter(movement, {}), progress);
    std::vector<Row> cells = indicesBelow(occupancy.cells.size());
    std::erase_if(cells, [&](Row cell) { return occupancy.cells[cell].people == 0; });
    const auto& schema = staysSchema.occupancy;
    return schema.make(schema.place.from(cells, Occupancy::siteOfCell, movement.siteNames()),
                       schema.time.from(cells, Occupancy::stepOfCell, Occupancy::stepNames()),
                       schema.present.from(cells, [&](Row cell) { return rounded(occupancy.mean(cell), 100); }),
                       schema.people.from(cells, [&](Row cell) { return occupancy.cells[cell].people; }));
}

} // namespace wayglass
