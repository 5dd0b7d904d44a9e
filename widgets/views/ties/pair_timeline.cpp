#include "widgets/views/ties/pair_timeline.h"

#include "core/base/tr.h"
#include "core/views/ties/person_numbers.h"
#include "widgets/charts/timeline.h"

#include <map>

namespace wayglass {

namespace {

template <class Schema>
Timeline::Span spanOf(const Entry& numbers, const Schema& schema, Row row, Ink ink, const Clock& clock) {
    const Instant start = numbers[schema.start][row];
    const Instant end = numbers[schema.end][row];
    const QString place = numbers[schema.place].label(row);
    const QString times = clock.format(start, Tr::tr("d MMM") + " HH:mm") + "–" + clock.format(end, "HH:mm");
    return {double(clock.toWallTime(start)) / microsPerHour, double(clock.toWallTime(end)) / microsPerHour, ink, place,
            (place + '\n' + times).trimmed()};
}

} // namespace

std::shared_ptr<View> pairTimeline(const ViewContext& context) {
    const Entry& numbers = context.numbers();
    if (numbers[tiesSchema.visits].rowCount() == 0)
        throw Error(Tr::tr("Neither of the two was observed."));
    const Clock clock(context.entry.info.zone);
    auto timeline = std::make_shared<Timeline>();
    for (const QString& id : context.focus.people)
        timeline->names << context.disclosure.person(id);

    constexpr std::array occasionInks{Ink::Accent, Ink::Faint, Ink::Muted, Ink::Faint};
    const EnumColumn<Occasion> occasions = numbers[tiesSchema.visits.occasion];
    for (Row row = 0; row < numbers[tiesSchema.visits].rowCount(); ++row) {
        const Timeline::Span visit =
            spanOf(numbers, tiesSchema.visits, row, occasionInks.at(int(occasions[row])), clock);
        timeline->visits.at(context.focus.people.indexOf(numbers[tiesSchema.visits.person].label(row)))
            .push_back(visit);
        timeline->period = {std::min(timeline->period.from, visit.from), std::max(timeline->period.to, visit.to + 1)};
    }

    std::map<double, double> weightOfDay{{std::floor(timeline->period.from / 24), 0}};
    for (Row row = 0; row < numbers[tiesSchema.encounters].rowCount(); ++row) {
        const double weight = numbers[tiesSchema.encounters.weight][row];
        Timeline::Span encounter = spanOf(numbers, tiesSchema.encounters, row, Ink::Alert, clock);
        encounter.tooltip += '\n' + Tr::tr("Weight") + ": " + QString::number(weight, 'g', 2);
        weightOfDay[std::floor(encounter.from / 24)] += weight;
        timeline->encounters.push_back(encounter);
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
