#include "core/analysis/visits/saved_stays.h"

#include "core/analysis/visits/stays_schema.h"

namespace wayglass {

Movement movementOfStays(const Entry& result) {
    const auto& schema = staysSchema.stays;
    const Table& stays = result[schema];
    Movement movement{.period = Period(result),
                      .people = stays[schema.person].labels,
                      .hasDurations = result[staysSchema.hasDurations]};
    for (const QString& name : stays[schema.place].labels)
        movement.sites.emplace_back(name);

    const Table& places = result[staysSchema.places];
    const Column& names = places[staysSchema.places.place];
    const std::vector<Code> siteOfName = names.codesAmong(stays[schema.place].labels);
    const Positions placePositions(places);
    for (Row row = 0; row < places.rowCount(); ++row)
        movement.sites.at(siteOfName[names.codes[row]]) = {names.label(row), placePositions[row],
                                                           places[staysSchema.places.category].label(row)};

    const std::vector<Code>& people = stays[schema.person].codes;
    for (Code person = 0; person < movement.people.size(); ++person)
        movement.visits.offsets.push_back(std::ranges::upper_bound(people, person) - people.begin());
    const Instant* const starts = stays[schema.start].data();
    const Instant* const ends = stays[schema.end].data();
    const Code* const sites = stays[schema.place].codes.data();
    movement.visits.items.reserve(people.size());
    for (Row row = 0; row < people.size(); ++row)
        movement.visits.items.emplace_back(movement.period.secondAt(starts[row]), movement.period.secondAt(ends[row]),
                                           sites[row], sites[row]);

    const Positions positions(stays);
    if (const Column* unseen = schema.unseenMinutes.findIn(stays))
        for (Row row = 0; row < people.size(); ++row)
            movement.stays.push_back({.position = positions[row], .unseen = Second(unseen->integers[row] * 60)});
    return movement;
}

} // namespace wayglass
