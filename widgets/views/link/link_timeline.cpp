#include "core/base/tr.h"
#include "core/views/link/link_result.h"
#include "core/views/link/link_timeline_numbers.h"
#include "widgets/charts/timeline.h"
#include "widgets/views/link/link_views.h"
#include "widgets/views/link/link_wording.h"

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

/// From an hour before the first record to an hour after the last.
void frameRecords(Timeline& timeline) {
    Timeline::Span& period = timeline.period;
    for (const std::vector<Timeline::Span>& spans : timeline.visits) {
        if (spans.empty())
            continue;
        period.from = std::min(period.from, spans.front().from - 1);
        period.to = std::max(period.to, spans.back().to + 1);
    }
    const double hours = period.to - period.from;
    timeline.extent = {period.from - hours / 60, 0, hours * 62 / 60, 1};
}

} // namespace

std::shared_ptr<View> linkTimeline(const ViewContext& context) {
    const auto& schema = pairRecords;
    const Table& records = context.numbers()[schema];
    const std::vector<Instant>& times = records[schema.time];
    const std::vector<std::int64_t>& seconds = records[schema.seconds];
    const EnumColumn<int> sides = records[schema.side];
    const EnumColumn<bool> isShared = records[schema.isShared];
    const EnumColumn<Meeting> meetings = records[schema.meeting];
    const Positions positions(records);
    const Clock clock(context.entry.info.zone);
    const QString shared = Tr::tr("Shared place");
    const QString coincidence = Tr::tr("Same place and time");
    const QString conflict = Tr::tr("Impossible travel");

    auto timeline = std::make_shared<Timeline>();
    for (Row row = 0; row < records.rowCount(); ++row) {
        context.progress.check();
        const Sighting sighting{times[row], positions[row], std::int32_t(seconds[row]),
                                clock.offsetSeconds(times[row])};
        if (isShared[row])
            addSighting(timeline->visits[sides[row]], sighting, sideInk(2), shared);
        else
            addSighting(timeline->visits[sides[row]], sighting, sideInk(sides[row]), {});
        if (meetings[row] == Meeting::Conflict)
            addSighting(timeline->encounters, sighting, Ink::Alert, conflict);
        else if (meetings[row] == Meeting::Coincidence)
            addSighting(timeline->encounters, sighting, Ink::Text, coincidence);
    }
    const auto result = LinkResult::of(context.library, context.entry.info);
    const QStringList pair = result->pairFor(context.focus.people);
    for (const int side : {0, 1})
        timeline->names << context.disclosure.person(pair[side]) + " · " + sideTitle(context.entry.info, side);
    if (records.rowCount() == 0) {
        const Instant first = result->recordsOf(0, pair[0])[linkSchema.trailsA.time].at(0);
        const double hour = double(clock.toWallTime(first)) / microsPerHour;
        timeline->period = {hour, hour + 24};
        timeline->subtitle = Tr::tr("Neither has a record within the selection.");
        timeline->needsSubtitle = true;
    }
    frameRecords(*timeline);
    timeline->title = Tr::tr("When the two were recorded");
    timeline->legend = {{sideInk(0), Tr::tr("Only in %1").arg(sideTitle(context.entry.info, 0))},
                        {sideInk(1), Tr::tr("Only in %1").arg(sideTitle(context.entry.info, 1))},
                        {sideInk(2), shared},
                        {Ink::Muted, coincidence},
                        {Ink::Alert, conflict}};
    return timeline;
}

} // namespace wayglass
