#include "core/views/stays/stays_numbers.h"

#include "core/analysis/stays/mobility.h"
#include "core/analysis/stays/stay_tables.h"
#include "core/analysis/visits/stays_schema.h"
#include "core/model/rows.h"
#include "core/views/explore/scene.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

Table listStayPlaces(const ViewInput& input) {

    const auto movement = Scene(input).movement();
    QStringList categories;
    std::ranges::transform(movement->sites, std::back_inserter(categories), &Site::category);
    return stayPlacesTable(*movement, tallySites({*movement, input.focus}, {}, input.progress),
                           staysSchema.places.category.fromText(categories));
}

/// Each only as long as its selected time.
std::vector<Visit> selectedVisitsOf(Code person, const VisitFilter& filter) {
    std::vector<Visit> visits;
    for (const Visit& visit : filter.candidates(person))
        if (filter.covers(visit))
            visits.emplace_back(visit.start, visit.start + filter.secondsWithin(visit.start, visit.end), visit.site);
    return visits;
}

Table listStayPeople(const ViewInput& input) {
    const auto& schema = staysSchema.people;
    Table stored = selectedPart(input, input.entry[schema]);
    if (input.focus.selection() == Selection{input.focus.people})
        return stored;

    const auto movement = Scene(input).movement();
    const VisitFilter filter(*movement, input.focus);
    const Column& ids = stored[schema.person];
    const std::vector<Code> personOfId = ids.codesAmong(movement->people);
    const std::vector<double>& entropies = stored[schema.entropyBits];
    std::vector<std::size_t> stays(stored.rowCount());
    std::vector<Mobility> mobility(stored.rowCount());
    forEachIndex(stored.rowCount(), 64, input.progress, [&](std::size_t row) {
        const Code person = personOfId[ids.codes[row]];
        const std::vector<Visit> visits = person == noCode ? std::vector<Visit>() : selectedVisitsOf(person, filter);
        stays[row] = visits.size();
        mobility[row] = measureMobility(*movement, visits);
        // Whoever was seen too little for all the data was for any part of it.
        if (std::isnan(entropies[row]))
            mobility[row] = {mobility[row].places};
    });
    return schema.make(ids, schema.stays.from(stays), schema.places.from(mobility, &Mobility::places),
                       schema.gyrationMetres.from(mobility, &Mobility::gyrationMetres),
                       schema.entropyBits.from(mobility, &Mobility::entropyBits), schema.coverage.columnIn(stored),
                       stored[schema.home], stored[schema.work]);
}

} // namespace

TableType stayPlacesType() {
    return {&staysSchema.places, listStayPlaces, followsAll};
}

TableType stayPeopleType() {
    return {&staysSchema.people, listStayPeople, followsAll};
}

std::vector<Table> rangeNumbers(const ViewInput& input) {
    static constexpr std::array starts{0, 100, 200, 500, 1000, 2000, 5000, 10'000, 20'000, 50'000, 100'000, 1'000'000};
    std::array<int, starts.size()> counts{};
    for (const Table people = listStayPeople(input); const double metres : people[staysSchema.people.gyrationMetres])
        if (!std::isnan(metres))
            ++counts[std::ranges::upper_bound(starts, metres) - starts.begin() - 1];

    const auto hasPeople = [&](std::uint32_t each) { return counts[each] > 0; };
    std::vector<std::uint32_t> classes = indicesBelow(counts.size());
    classes.erase(classes.begin(), std::ranges::find_if(classes, hasPeople));
    while (!classes.empty() && !hasPeople(classes.back()))
        classes.pop_back();
    const auto endOf = [](std::uint32_t each) { return each + 1 < starts.size() ? starts[each + 1] : noInteger; };
    return {rangeClasses.make(rangeClasses.fromMetres.from(classes, [](std::uint32_t each) { return starts[each]; }),
                              rangeClasses.belowMetres.from(classes, endOf),
                              rangeClasses.people.from(classes, [&](std::uint32_t each) { return counts[each]; }))};
}

} // namespace wayglass
