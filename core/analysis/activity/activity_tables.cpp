#include "core/analysis/activity/activity_tables.h"

#include "core/analysis/activity/activity_schema.h"
#include "core/analysis/motion/activity_profile.h"
#include "core/base/rounding.h"

#include <cmath>

namespace wayglass {

namespace {

struct WindowRun : Episode {
    Code actual = noCode;
    int windows = 0;
    double confidenceSum = 0;
};

std::vector<WindowRun> runsOf(const GuessedMotion& guessed, bool endsWithLabel) {
    std::vector<WindowRun> runs;
    for (std::size_t row = 0; row < guessed.guesses.size(); ++row) {
        const SensorWindow& window = guessed.motion.windows.items[row];
        const auto [activity, confidence] = guessed.guesses[row];
        if (runs.empty() || runs.back().person != window.person || runs.back().end != window.start ||
            runs.back().activity != activity || (endsWithLabel && runs.back().actual != window.label))
            runs.push_back({{window.person, activity, window.start}, window.label});
        runs.back().end = window.end;
        runs.back().confidenceSum += confidence;
        ++runs.back().windows;
    }
    return runs;
}

/// `further` columns follow the predicted activity.
template <class... Columns>
Table runsTable(const ActivitySchema::Runs& schema, const std::vector<WindowRun>& runs, const GuessedMotion& guessed,
                Columns&&... further) {
    const auto meanConfidence = [](const WindowRun& run) { return rounded(run.confidenceSum / run.windows, 100); };
    return schema.makeBulk(schema.person.from(runs, &WindowRun::person, guessed.motion.people),
                           schema.start.from(runs, &WindowRun::start), schema.end.from(runs, &WindowRun::end),
                           schema.activity.from(runs, &WindowRun::activity, guessed.activities),
                           std::forward<Columns>(further)..., schema.confidence.from(runs, meanConfidence),
                           schema.windows.from(runs, &WindowRun::windows));
}

double roundedSeconds(double seconds) {
    return rounded(seconds, 10);
}

} // namespace

Confusion GuessedMotion::confusion() const {
    Confusion counted(int(activities.size()));
    for (std::size_t row = 0; row < guesses.size(); ++row)
        if (const Code actual = motion.windows.items[row].label; actual != noCode)
            counted.add(actual, guesses[row].activity);
    return counted;
}

Table episodesTable(const GuessedMotion& guessed) {
    return runsTable(activitySchema.episodes, runsOf(guessed, false), guessed);
}

Table stretchesTable(const GuessedMotion& guessed) {
    const auto& schema = activitySchema.stretches;
    const std::vector<WindowRun> runs = runsOf(guessed, true);
    return runsTable(schema, runs, guessed, schema.actual.from(runs, &WindowRun::actual, guessed.activities));
}

Table accuracyTable(const GuessedMotion& guessed) {
    const QStringList& people = guessed.motion.people;
    std::vector<double> seconds(people.size());
    std::vector<std::int64_t> labelled(people.size());
    std::vector<double> right(people.size(), guessed.guesses.empty() ? NAN : 0);
    for (std::size_t row = 0; row < guessed.motion.windows.items.size(); ++row) {
        const SensorWindow& window = guessed.motion.windows.items[row];
        seconds[window.person] += double(window.end - window.start) / microsPerSecond;
        labelled[window.person] += window.label != noCode ? 1 : 0;
        right[window.person] += row < guessed.guesses.size() && guessed.guesses[row].activity == window.label ? 1 : 0;
    }
    const std::vector<Code> rows = indicesBelow(people.size());
    const auto accuracyOf = [&](Code person) { return roundedMeasure(right[person] / double(labelled[person])); };
    const auto& schema = activitySchema.people;
    return schema.make(schema.person.from(rows, {}, people), schema.seconds.from(seconds, roundedSeconds),
                       schema.labelledWindows.from(labelled), schema.accuracy.from(rows, accuracyOf));
}

std::array<Table, 2> profileTables(const Table& episodes, const Clock& clock) {
    struct Spent {
        Code person;
        Code activity;
        double seconds;
        int hour = 0;
        double share = 0;
        double episodes = 0;
    };

    const EpisodeLog log = EpisodeLog::in(episodes);
    std::vector<Spent> inAll;
    std::vector<Spent> byHour;
    for (Code person = 0; person < log.people.size(); ++person) {
        const ActivityProfile profile(log.of(person), log.activities.size(), clock);
        for (Code activity = 0; activity < log.activities.size(); ++activity) {
            inAll.emplace_back(person, activity, profile.seconds[activity], 0, roundedMeasure(profile.share(activity)),
                               profile.episodes[activity]);
            for (int hour = 0; hour < 24; ++hour)
                if (const double seconds = profile.secondsByHour[activity][hour]; seconds > 0)
                    byHour.emplace_back(person, activity, seconds, hour);
        }
    }
    const auto secondsOf = [](const Spent& row) { return roundedSeconds(row.seconds); };
    const auto tableOf = [&](const ActivitySchema::TimeSpent& schema, const std::vector<Spent>& rows, auto... further) {
        return schema.make(schema.person.from(rows, &Spent::person, log.people),
                           schema.activity.from(rows, &Spent::activity, log.activities),
                           schema.seconds.from(rows, secondsOf), std::move(further)...);
    };
    const auto& profiles = activitySchema.profiles;
    const auto& rhythm = activitySchema.rhythm;
    return {tableOf(profiles, inAll, profiles.share.from(inAll, &Spent::share),
                    profiles.episodes.from(inAll, &Spent::episodes)),
            tableOf(rhythm, byHour, rhythm.hour.from(byHour, &Spent::hour))};
}

Table activityScoresTable(const Confusion& confusion, const QStringList& activities) {
    const std::vector<Code> rows = indicesBelow(activities.size());
    const auto& schema = activitySchema.classes;
    return schema.make(schema.activity.from(rows, {}, activities),
                       schema.windows.from(rows, [&](int each) { return confusion.actualCount(each); }),
                       schema.precision.from(rows, [&](int each) { return roundedMeasure(confusion.precision(each)); }),
                       schema.recall.from(rows, [&](int each) { return roundedMeasure(confusion.recall(each)); }));
}

Table methodScoresTable(std::span<const ActivityMethod> methods, std::span<const Confusion> confusions) {
    const auto& schema = activitySchema.scores;
    return schema.make(
        schema.method.from(methods),
        schema.accuracy.from(confusions, [](const Confusion& each) { return roundedMeasure(each.accuracy()); }),
        schema.macroF1.from(confusions, [](const Confusion& each) { return roundedMeasure(each.macroF1()); }));
}

Table importanceTable(const ActivityModel& model) {
    const std::vector<double>& shares = model.forest.importance;
    std::vector<Code> order = indicesBelow(shares.size());
    std::ranges::stable_sort(order, std::greater(), [&](Code feature) { return shares[feature]; });
    const auto& schema = activitySchema.features;
    return schema.make(schema.feature.from(order, {}, featureIds(model.recipe)),
                       schema.importance.from(order, [&](Code feature) { return roundedMeasure(shares[feature]); }));
}

} // namespace wayglass
