#include "core/views/activity/episode_numbers.h"

#include "core/analysis/motion/activity_profile.h"
#include "core/base/rounding.h"
#include "core/model/rows.h"
#include "core/views/activity/tested_stretches.h"
#include "core/views/selected_rows.h"

#include <set>

namespace wayglass {

namespace {

void keepHoldersOfStretches(std::vector<Row>& rows, const Table& episodes, const TestedStretches& stretches) {
    const Column& people = episodes[anyEpisodes.person];
    const Column& owners = stretches.table()[anyEpisodes.person];
    const std::vector<Code> personOfOwner = owners.codesAmong(people.labels);
    const std::vector<Instant>& stretchStarts = stretches.table()[anyEpisodes.start];
    std::set<std::pair<Code, Instant>> beginnings;
    for (const Row stretch : stretches.inChosenCell())
        beginnings.emplace(personOfOwner[owners.codes[stretch]], stretchStarts[stretch]);
    const std::vector<Instant>& starts = episodes[anyEpisodes.start];
    const std::vector<Instant>& ends = episodes[anyEpisodes.end];
    std::erase_if(rows, [&](Row row) {
        const auto next = beginnings.lower_bound({people.codes[row], starts[row]});
        return next == beginnings.end() || *next >= std::pair(people.codes[row], ends[row]);
    });
}

bool areAllOnlyTested(const ViewInput& input) {
    const QStringList& withEpisodes = input.entry[activitySchema.episodes.person].labels;
    const auto hasEpisodes = [&](const QString& person) { return withEpisodes.contains(person); };
    return !input.focus.people.isEmpty() && std::ranges::none_of(input.focus.people, hasEpisodes);
}

/// How many people did each activity, in all and in each hour.
struct ActivityHeads {
    ActivityHeads(const EpisodeLog& log, const Clock& clock)
        : inAll(log.activities.size()), byHour(log.activities.size()) {
        for (Code person = 0; person < log.people.size(); ++person) {
            const ActivityProfile own(log.of(person), inAll.size(), clock);
            for (std::size_t activity = 0; activity < inAll.size(); ++activity) {
                inAll[activity] += own.episodes[activity] > 0 ? 1 : 0;
                for (std::size_t hour = 0; hour < 24; ++hour)
                    byHour[activity][hour] += own.secondsByHour[activity][hour] > 0 ? 1 : 0;
            }
        }
    }

    std::vector<int> inAll;
    std::vector<std::array<int, 24>> byHour;
};

Table activityHoursTable(const ActivityProfile& profile, const ActivityHeads& heads, const QStringList& activities) {
    struct Slot {
        Code activity;
        int hour;
        int people;
        double seconds;
    };

    std::vector<Slot> rows;
    for (Code activity = 0; activity < activities.size(); ++activity)
        for (int hour = 0; hour < 24; ++hour)
            if (const int people = heads.byHour[activity][hour]; people > 0)
                rows.emplace_back(activity, hour, people, profile.secondsByHour[activity][hour]);
    const auto& schema = activityHours;
    return schema.make(schema.activity.from(rows, &Slot::activity, activities), schema.hour.from(rows, &Slot::hour),
                       schema.people.from(rows, &Slot::people), schema.seconds.from(rows, &Slot::seconds));
}

} // namespace

Table selectedEpisodes(const ViewInput& input) {
    const Table& episodes = input.entry[activitySchema.episodes];
    const TestedStretches stretches(input);
    std::vector<Row> rows = selectedRows(input, episodes);
    const auto& cell = stretches.chosen();
    if (cell && input.entry.info.inputs.contains("apply")) {
        const Column& activities = episodes[anyEpisodes.activity];
        const Code predicted = activities.codeOf(stretches.classes()[cell->second]);
        std::erase_if(rows, [&](Row row) { return activities.codes[row] != predicted; });
    } else if (cell) {
        keepHoldersOfStretches(rows, episodes, stretches);
    }
    return takeRows(episodes, rows);
}

std::vector<Table> activityProfileNumbers(const ViewInput& input) {
    const bool isOfTest = areAllOnlyTested(input);
    const TestedStretches stretches(input);
    const Table episodes = isOfTest ? takeRows(stretches.table(), stretches.inChosenCell()) : selectedEpisodes(input);
    const Clock clock(isOfTest ? input.entry.info.zone : zoneOfEpisodes(input.entry.info));
    const EpisodeLog log = EpisodeLog::in(episodes);
    const ActivityProfile profile(log.episodes, log.activities.size(), clock);
    const ActivityHeads heads(log, clock);
    const std::vector<Code> activities = indicesBelow(log.activities.size());
    const auto& schema = activityShares;
    return {schema.make(
                schema.activity.from(activities, {}, log.activities), schema.people.from(heads.inAll),
                schema.seconds.from(profile.seconds, [](double seconds) { return rounded(seconds, 10); }),
                schema.share.from(activities, [&](Code activity) { return roundedMeasure(profile.share(activity)); }),
                schema.episodes.from(profile.episodes)),
            activityHoursTable(profile, heads, log.activities)};
}

} // namespace wayglass
