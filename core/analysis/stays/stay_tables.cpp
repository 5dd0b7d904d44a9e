#include "core/analysis/stays/stay_tables.h"

#include "core/analysis/movement/visit_totals.h"
#include "core/base/rounding.h"
#include "core/model/rows.h"

#include <map>
#include <ranges>

namespace wayglass {

namespace {

using enum ColumnType;

struct Mobility {
    std::int64_t places = 0;
    double gyrationMetres = notANumber;
    double entropyBits = notANumber;
};

/// Both measures weigh a place by the time spent there, or by its visits where they have no duration.
Mobility measureMobility(const Movement& movement, std::span<const Visit> visits) {
    std::map<Code, double> weights;
    for (const Visit& visit : visits)
        weights[visit.site] += movement.hasDurations ? std::max(visit.duration(), 1) : 1;
    double total = 0;
    double placed = 0;
    MeanPosition mean;
    for (const auto& [site, weight] : weights) {
        total += weight;
        placed += movement.sites[site].position.isKnown() ? weight : 0;
        mean.add(movement.sites[site].position, weight);
    }
    double squares = 0;
    double entropy = 0;
    for (const auto& [site, weight] : weights) {
        entropy += weight / total * std::log2(total / weight);
        if (const LatLon position = movement.sites[site].position; position.isKnown())
            squares += weight * std::pow(distanceMetres(position, mean.value()), 2);
    }
    return {std::ssize(weights), placed > 0 ? std::round(std::sqrt(squares / placed)) : notANumber,
            visits.empty() ? notANumber : rounded(entropy, 1000)};
}

} // namespace

Table staysTable(const Movement& movement, const std::vector<Anchors>& anchors) {
    const std::vector<Visit>& visits = movement.visits.items;
    const CategoryCodes categories(movement, anchors);
    const Column people = makeColumn<Person>("person", ownersOf(movement.visits), {}, movement.people);
    const auto rows = std::views::iota(std::size_t{0}, visits.size());
    const auto positionOf = [&](std::size_t row) {
        return movement.stays.empty() ? movement.sites[visits[row].site].position : movement.stays[row].position;
    };
    const Period& period = movement.period;
    Table table{.name = "stays", .bulk = true};
    table.add(people,
              makeColumn<Time>("start", visits, [&](const Visit& visit) { return period.instantAt(visit.start); }),
              makeColumn<Time>("end", visits, [&](const Visit& visit) { return period.instantAt(visit.end); }),
              makeColumn<Real>("lat", rows, [&](std::size_t row) { return rounded(positionOf(row).lat, 1e6); }),
              makeColumn<Real>("lon", rows, [&](std::size_t row) { return rounded(positionOf(row).lon, 1e6); }),
              makeColumn<Text>("place", visits, &Visit::site, movement.siteNames()),
              makeColumn<Text>(
                  "category", rows, [&](std::size_t row) { return categories.at(people.codes[row], visits[row].site); },
                  categories.labels));
    if (!movement.stays.empty())
        table.add(
            makeColumn<Time>(
                "next_seen", movement.stays,
                [&](const Stay& stay) { return stay.nextSeen < 0 ? noInteger : period.instantAt(stay.nextSeen); }),
            makeColumn<Integer>("unseen_minutes", movement.stays, [](const Stay& stay) { return stay.unseen / 60; }));
    return table;
}

Table stayPlacesTable(const Movement& movement, const std::vector<Anchors>& anchors, const Progress& progress) {
    const std::vector<Tally> tallies = tallySites(VisitFilter(movement, {}), {}, progress);
    const CategoryCodes categories(movement, anchors);
    // A site without a category of its own is what it is for most of the time spent there.
    std::vector<std::array<std::int64_t, 3>> secondsByRole(tallies.size());
    std::vector<Code> categoryOfSite(tallies.size(), noCode);
    for (std::size_t person = 0; person < movement.visits.size(); ++person) {
        for (const Visit& visit : movement.visits[person]) {
            std::array<std::int64_t, 3>& roles = secondsByRole[visit.site];
            Code& category = categoryOfSite[visit.site] = categories.at(person, visit.site);
            if (category < roles.size()) {
                roles[category] += visit.duration() + 1;
                category = Code(std::ranges::max_element(roles) - roles.begin());
            }
        }
    }
    Table table = placesTable(movement);
    table.add(makeColumn<Text>("category", categoryOfSite, {}, categories.labels),
              makeColumn<Integer>("people", tallies, &Tally::people),
              makeColumn<Integer>("stays", tallies, &Tally::visits),
              makeColumn<Real>("hours", tallies,
                               [](const Tally& tally) { return rounded(double(tally.seconds) / secondsPerHour, 10); }));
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
    Table table{"people"};
    table.add(makeColumn<Person>("person", people, {}, movement.people),
              makeColumn<Integer>("stays", people, [&](Code person) { return movement.visits[person].size(); }),
              makeColumn<Integer>("places", mobility, &Mobility::places),
              makeColumn<Real>("gyration_metres", mobility, &Mobility::gyrationMetres),
              makeColumn<Real>("entropy_bits", mobility, &Mobility::entropyBits),
              makeColumn<Real>("coverage", coverage.share, [](double share) { return rounded(share, 1e4); }),
              makeColumn<Text>("home", anchors, &Anchors::home, movement.siteNames()),
              makeColumn<Text>("work", anchors, &Anchors::work, movement.siteNames()));
    return table;
}

Table occupancyTable(const Movement& movement, const Progress& progress) {
    const Occupancy occupancy = tallyOccupancy(VisitFilter(movement, {}), progress);
    QStringList times;
    for (int step = 0; step < Occupancy::steps; ++step)
        times << timeOfDayText(step * secondsPerDay / Occupancy::steps);
    std::vector<Row> cells = indicesBelow(occupancy.cells.size());
    std::erase_if(cells, [&](Row cell) { return occupancy.cells[cell].people == 0; });
    Table table{"occupancy"};
    table.add(makeColumn<Text>(
                  "place", cells, [](Row cell) { return cell / Occupancy::steps; }, movement.siteNames()),
              makeColumn<Text>(
                  "time", cells, [](Row cell) { return cell % Occupancy::steps; }, times),
              makeColumn<Real>("present", cells,
                               [&](Row cell) {
                                   return rounded(occupancy.mean(cell / Occupancy::steps, int(cell % Occupancy::steps)),
                                                  100);
                               }),
              makeColumn<Integer>("people", cells, [&](Row cell) { return occupancy.cells[cell].people; }));
    return table;
}

} // namespace wayglass
