#include "core/views/explore/diary_numbers.h"

#include "core/base/ensure.h"
#include "core/views/explore/scene.h"

#include <map>

namespace wayglass {

std::vector<Table> diaryNumbers(const ViewInput& input) {
    const auto movement = Scene(input).movement();
    const auto person = Code(movement->people.indexOf(input.focus.people.first()));
    ensure(person != noCode, "a log lists the people whom its visits have");
    const VisitFilter filter(*movement, input.focus);
    std::vector<Visit> visits;
    std::ranges::copy_if(filter.candidates(person), std::back_inserter(visits),
                         [&](const Visit& visit) { return filter.covers(visit); });

    std::map<Code, std::int64_t> secondsAt;
    for (const Visit& visit : movement->visits[person])
        secondsAt[visit.site] += visit.duration() + 1;
    std::vector<Code> sites;
    for (const auto& [site, seconds] : secondsAt)
        sites.push_back(site);
    std::ranges::stable_sort(sites, std::greater(), [&](Code site) { return secondsAt[site]; });

    const Period& period = movement->period;
    const QStringList names = movement->siteNames();
    return {diaryVisits.make(
                diaryVisits.person.from(std::vector<Code>(visits.size()), {}, input.focus.people.first(1)),
                diaryVisits.start.from(visits, [&](const Visit& visit) { return period.instantAt(visit.start); }),
                diaryVisits.end.from(visits, [&](const Visit& visit) { return period.instantAt(visit.end); }),
                diaryVisits.place.from(visits, &Visit::site, names)),
            diaryPlaces.make(diaryPlaces.place.from(sites, {}, names))};
}

} // namespace wayglass
