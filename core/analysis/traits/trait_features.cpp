#include "core/analysis/traits/trait_features.h"

#include <cmath>

namespace wayglass {

namespace {

constexpr int hoursInDayPart = 6;
/// Brings the spread of log durations near that of the other features.
constexpr double durationWeight = 0.25;

} // namespace

std::vector<HabitMeasure> habitMeasures(const QStringList& activities) {
    std::vector<HabitMeasure> measures;
    for (const QString& activity : activities) {
        measures.emplace_back(HabitMeasureKind::Share, activity);
        measures.emplace_back(HabitMeasureKind::Duration, activity);
        for (int hour = 0; hour < 24; hour += hoursInDayPart)
            measures.emplace_back(HabitMeasureKind::TimeOfDay, activity,
                                  QString("%1–%2").arg(hour).arg(hour + hoursInDayPart));
        for (const QString& next : activities)
            if (next != activity)
                measures.emplace_back(HabitMeasureKind::Transition, activity, next);
    }
    return measures;
}

std::vector<int> recordedDays(std::span<const Episode> episodes, const Clock& clock) {
    std::vector<int> days;
    std::int64_t latest = INT64_MIN;
    for (int count = 0; const Episode& episode : episodes) {
        const std::int64_t day = dayOf(clock.toWallTime(episode.start));
        count += day > latest ? 1 : 0;
        latest = std::max(latest, day);
        days.push_back(count);
    }
    return days;
}

Features describeHabits(const EpisodeLog& log, std::span<const Code> people, int days, const Clock& clock) {
    const std::size_t activities = log.activities.size();
    Features features{habitMeasures(log.activities).size()};
    const auto addShare = [&](double part, double whole) {
        features.values.push_back(whole > 0 ? float(std::sqrt(part / whole)) : 0);
    };
    for (const Code person : people) {
        const std::vector<int> dayOfEpisode = recordedDays(log.of(person), clock);
        const ActivityProfile profile(
            log.of(person).first(std::ranges::upper_bound(dayOfEpisode, days) - dayOfEpisode.begin()), activities,
            clock);
        const double episodes = std::accumulate(profile.episodes.begin(), profile.episodes.end(), 0.0);
        for (std::size_t activity = 0; activity < activities; ++activity) {
            addShare(profile.seconds[activity], profile.totalSeconds);
            features.values.push_back(float(durationWeight * std::log1p(profile.meanSeconds(activity))));
            const std::array<double, 24>& hours = profile.secondsByHour[activity];
            for (auto hour = hours.begin(); hour != hours.end(); hour += hoursInDayPart)
                addShare(std::accumulate(hour, hour + hoursInDayPart, 0.0), profile.totalSeconds);
            for (std::size_t next = 0; next < activities; ++next)
                if (next != activity)
                    addShare(profile.followers[activity][next], episodes);
        }
    }
    return features;
}

double plainHabitValue(const HabitMeasure& measure, double feature) {
    return measure.kind == HabitMeasureKind::Duration ? std::expm1(feature / durationWeight) : feature * feature;
}

} // namespace wayglass
