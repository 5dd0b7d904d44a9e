#include "widgets/views/ties/pair_timeline.h"

#include "core/base/tr.h"
#include "widgets/charts/timeline.h"
#include "widgets/views/ties/tie_result.h"

#include <map>

namespace wayglass {

namespace {

Timeline::Span spanOf(const Table& table, Row row, const Clock& clock) {
    const Instant start = table["start"].integers[row];
    const Instant end = table["end"].integers[row];
    const QString place = table["place"].label(row);
    return {
        double(clock.toWallTime(start)) / microsPerHour, double(clock.toWallTime(end)) / microsPerHour, Ink::Accent,
        place,
        (place + '\n' + clock.format(start, Tr::tr("d MMM") + " HH:mm") + "–" + clock.format(end, "HH:mm")).trimmed()};
}

} // namespace

std::shared_ptr<View> pairTimeline(const ViewContext& context) {
    const auto result = TieResult::of(context.library, context.entry.info);
    const Clock clock(context.entry.info.zone);
    const Table& visits = context.entry.table("visits");
    constexpr std::array occasionInks{Ink::Accent, Ink::Faint, Ink::Muted, Ink::Faint};
    auto timeline = std::make_shared<Timeline>();
    for (int person = 0; person < 2; ++person) {
        timeline->names << context.disclosure.person(context.focus.people[person]);
        for (const Row row : result->rowsOf("visits", context.focus.people[person])) {
            Timeline::Span& visit = timeline->visits[person].emplace_back(spanOf(visits, row, clock));
            visit.ink = occasionInks.at(occasionIds().indexOf(visits["occasion"].label(row)));
            timeline->period = {std::min(timeline->period.from, visit.from),
                                std::max(timeline->period.to, visit.to + 1)};
        }
    }
    if (timeline->period.from > timeline->period.to)
        throw Error(Tr::tr("Neither of the two was observed."));
    std::map<double, double> weightOfDay{{std::floor(timeline->period.from / 24), 0}};
    for (const Row row : result->encountersOf(context.focus.people)) {
        if (result->encounters()["start"].isMissing(row))
            continue;
        const double weight = result->encounters()["weight"].reals[row];
        Timeline::Span& encounter = timeline->encounters.emplace_back(spanOf(result->encounters(), row, clock));
        encounter.ink = Ink::Alert;
        encounter.tooltip += '\n' + Tr::tr("Weight") + ": " + QString::number(weight, 'g', 2);
        weightOfDay[std::floor(encounter.from / 24)] += weight;
    }
    const double day = std::ranges::max_element(weightOfDay, {}, [](const auto& each) { return each.second; })->first;
    timeline->extent = {24 * day + 5.9, 0, 18, 1};
    for (const Timeline::Span& encounter : timeline->encounters)
        if (std::floor(encounter.from / 24) == day)
            timeline->extent.setLeft(std::min(timeline->extent.left(), encounter.from - 0.5));
    timeline->title = Tr::tr("Two people's days");
    timeline->legend = {{Ink::Alert, Tr::tr("Encounter")},
                        {Ink::Accent, Tr::tr("Outing")},
                        {Ink::Muted, Tr::tr("Timetabled")},
                        {Ink::Faint, Tr::tr("Overnight place")}};
    return timeline;
}

} // namespace wayglass
