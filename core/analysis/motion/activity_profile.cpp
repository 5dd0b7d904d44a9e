#include "core/analysis/motion/activity_profile.h"
#include "core/analysis/motion/motion_schema.h"

#include <algorithm>
#include <utility>

namespace wayglass {

EpisodeLog EpisodeLog::in(const Table& table) {
    // A table that was stored has its labels in any order, and colours and classes follow the order.
    Column people = table[anyEpisodes.person];
    Column activities = table[anyEpisodes.activity];
    people.tidyLabels();
    activities.tidyLabels();
    const std::vector<Instant>& starts = table[anyEpisodes.start];
    const std::vector<Instant>& ends = table[anyEpisodes.end];
    EpisodeLog log{.people = people.labels, .activities = activities.labels};
    for (Row row = 0; row < people.size(); ++row)
        if (!people.isMissing(row) && !activities.isMissing(row))
            log.episodes.emplace_back(people.codes[row], activities.codes[row], starts[row], ends[row]);
    std::ranges::stable_sort(log.episodes, {}, &Episode::person);
    return log;
}

std::span<const Episode> EpisodeLog::of(Code person) const {
    return std::ranges::equal_range(episodes, person, {}, &Episode::person);
}

ActivityProfile::ActivityProfile(std::span<const Episode> log, std::size_t activities, const Clock& clock)
    : seconds(activities), episodes(activities), secondsByHour(activities), followers(activities, seconds) {
    constexpr Instant hour = secondsPerHour * microsPerSecond;
    for (const Episode* before = nullptr; const Episode& episode : log) {
        ++episodes[episode.activity];
        for (Instant from = episode.start; from < episode.end;) {
            const Instant wallTime = clock.toWallTime(from);
            const Instant to = std::min(episode.end, from + (floorDivide(wallTime, hour) + 1) * hour - wallTime);
            const double length = double(to - std::exchange(from, to)) / microsPerSecond;
            secondsByHour[episode.activity][secondOfDay(wallTime) / secondsPerHour] += length;
            seconds[episode.activity] += length;
            totalSeconds += length;
        }
        if (before && before->person == episode.person && before->activity != episode.activity &&
            episode.start - before->end <= 60 * microsPerSecond)
            ++followers[before->activity][episode.activity];
        before = &episode;
    }
}

} // namespace wayglass
