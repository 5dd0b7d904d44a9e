#include "core/analysis/link/cell_grid.h"
#include "core/analysis/link/link_tables.h"
#include "core/analysis/link/timing.h"
#include "core/base/tr.h"
#include "widgets/charts/timeline.h"
#include "widgets/views/link/link_result.h"
#include "widgets/views/link/link_views.h"

namespace wayglass {

namespace {

/// Lengthens the last span instead if it is of the same kind and ended minutes ago, so that a track is a few bars.
void addSighting(std::vector<Timeline::Span>& spans, const Sighting& sighting, Ink ink, const QString& remark) {
    constexpr double minutes = 5.0 / 60;
    const double from = double(sighting.wallTime()) / microsPerHour;
    const double to = from + std::max(double(sighting.lastsSeconds) / secondsPerHour, minutes / 2);
    if (!spans.empty() && spans.back().ink == ink && sighting.lastsSeconds == 0 && from - spans.back().to < minutes) {
        spans.back().to = std::max(spans.back().to, to);
        return;
    }
    static const Clock wall;
    const QStringList lines{wall.format(sighting.wallTime(), "yyyy-MM-dd HH:mm"), positionText(sighting.position),
                            remark};
    spans.push_back({.from = from, .to = to, .ink = ink, .tooltip = lines.join('\n').trimmed()});
}

} // namespace

std::shared_ptr<View> linkTimeline(const ViewContext& context) {
    const auto result = LinkResult::of(context.library, context.entry.info);
    const QStringList pair = result->pairFor(context.focus.people);
    const std::array trails{result->trailOf(0, pair[0]), result->trailOf(1, pair[1])};
    const CellGrid grid(sharedPlaceMetres);
    const QString shared = Tr::tr("Shared place");
    const QString coincidence = Tr::tr("Same place and time");
    const QString conflict = Tr::tr("Impossible travel");
    auto timeline = std::make_shared<Timeline>();
    for (const int side : {0, 1}) {
        timeline->names << context.disclosure.person(pair[side]) + " · " + sideTitle(context.entry.info, side);
        QSet<CellGrid::Cell> othersCells;
        for (const Sighting& sighting : trails[1 - side])
            othersCells.insert(grid.cellAt(sighting.position));
        for (const Sighting& sighting : trails[side]) {
            context.progress.check();
            const bool isShared = othersCells.contains(grid.cellAt(sighting.position));
            addSighting(timeline->visits[side], sighting, sideInk(isShared ? 2 : side), isShared ? shared : QString());
        }
        timeline->period = {std::min(timeline->period.from, timeline->visits[side].front().from - 1),
                            std::max(timeline->period.to, timeline->visits[side].back().to + 1)};
    }
    const int shorter = trails[0].size() > trails[1].size();
    for (const Sighting& sighting : trails[shorter])
        if (const Meeting meeting = meetingOf(sighting, nearestInTime(trails[1 - shorter], sighting));
            meeting != Meeting::Neither)
            addSighting(timeline->encounters, sighting, meeting == Meeting::Conflict ? Ink::Alert : Ink::Text,
                        meeting == Meeting::Conflict ? conflict : coincidence);
    const double hours = timeline->period.to - timeline->period.from;
    timeline->extent = {timeline->period.from - hours / 60, 0, hours * 62 / 60, 1};
    timeline->title = Tr::tr("When the two were recorded");
    timeline->legend = {{sideInk(0), Tr::tr("Only in %1").arg(sideTitle(context.entry.info, 0))},
                        {sideInk(1), Tr::tr("Only in %1").arg(sideTitle(context.entry.info, 1))},
                        {sideInk(2), shared},
                        {Ink::Muted, coincidence},
                        {Ink::Alert, conflict}};
    return timeline;
}

} // namespace wayglass
