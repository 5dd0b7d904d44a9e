#include "core/analysis/movement/saved_stays.h"

namespace wayglass {

Movement movementOfStays(const Entry& result) {
    const Table& stays = result.table("stays");
    const Table& places = result.table("places");
    Movement movement{.period = Period(result),
                      .people = stays["person"].labels,
                      .hasDurations = result.info.facts["has_durations"].toBool()};
    for (const QString& name : stays["place"].labels)
        movement.sites.emplace_back(name);
    const std::vector<Code> siteOfName = places["place"].codesAmong(stays["place"].labels);
    for (Row row = 0; row < places.rowCount(); ++row)
        movement.sites.at(siteOfName[places["place"].codes[row]]) = {places["place"].label(row), Positions(places)[row],
                                                                     places["category"].label(row)};
    const std::vector<Code>& people = stays["person"].codes;
    for (Code person = 0; person < movement.people.size(); ++person)
        movement.visits.offsets.push_back(std::ranges::upper_bound(people, person) - people.begin());
    const Instant* const starts = stays["start"].integers.data();
    const Instant* const ends = stays["end"].integers.data();
    const Code* const sites = stays["place"].codes.data();
    movement.visits.items.reserve(people.size());
    for (Row row = 0; row < people.size(); ++row)
        movement.visits.items.emplace_back(movement.period.secondAt(starts[row]), movement.period.secondAt(ends[row]),
                                           sites[row], sites[row]);
    const Positions positions(stays);
    if (const Column* unseen = stays.find("unseen_minutes"))
        for (Row row = 0; row < people.size(); ++row)
            movement.stays.push_back({.position = positions[row], .unseen = Second(unseen->integers[row] * 60)});
    return movement;
}

} // namespace wayglass
