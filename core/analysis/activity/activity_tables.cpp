#include "core/analysis/activity/activity_tables.h"

#include "core/analysis/motion/activity_profile.h"
#include "core/base/rounding.h"

#include <cmath>

namespace wayglass {

namespace {

using enum ColumnType;

struct WindowRun : Episode {
    Code actual = noCode;
    int windows = 0;
    double confidenceSum = 0;
};

Table runsTable(const QString& name, const GuessedMotion& guessed, bool endsWithLabel) {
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
    Table table{.name = name, .bulk = true};
    table.add(makeColumn<Person>("person", runs, &WindowRun::person, guessed.motion.people),
              makeColumn<Time>("start", runs, &WindowRun::start), makeColumn<Time>("end", runs, &WindowRun::end),
              makeColumn<Text>("activity", runs, &WindowRun::activity, guessed.activities));
    if (endsWithLabel)
        table.add(makeColumn<Text>("actual", runs, &WindowRun::actual, guessed.activities));
    table.add(makeColumn<Real>("confidence", runs,
                               [](const WindowRun& run) { return rounded(run.confidenceSum / run.windows, 100); }),
              makeColumn<Integer>("windows", runs, &WindowRun::windows));
    return table;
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
    return runsTable("episodes", guessed, false);
}

Table stretchesTable(const GuessedMotion& guessed) {
    return runsTable("stretches", guessed, true);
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
    Table table{"people"};
    table.add(makeColumn<Person>("person", rows, {}, people), makeColumn<Real>("seconds", seconds, roundedSeconds),
              makeColumn<Integer>("labelled_windows", labelled), makeColumn<Real>("accuracy", rows, [&](Code person) {
                  return roundedMeasure(right[person] / double(labelled[person]));
              }));
    return table;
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
    std::array<std::vector<Spent>, 2> rows;
    for (Code person = 0; person < log.people.size(); ++person) {
        const ActivityProfile profile(log.of(person), log.activities.size(), clock);
        for (Code activity = 0; activity < log.activities.size(); ++activity) {
            rows[0].emplace_back(person, activity, profile.seconds[activity], 0,
                                 roundedMeasure(profile.share(activity)), profile.episodes[activity]);
            for (int hour = 0; hour < 24; ++hour)
                if (const double seconds = profile.secondsByHour[activity][hour]; seconds > 0)
                    rows[1].emplace_back(person, activity, seconds, hour);
        }
    }
    std::array tables{Table{"profiles"}, Table{"rhythm"}};
    for (std::size_t table = 0; table < tables.size(); ++table)
        tables[table].add(
            makeColumn<Person>("person", rows[table], &Spent::person, log.people),
            makeColumn<Text>("activity", rows[table], &Spent::activity, log.activities),
            makeColumn<Real>("seconds", rows[table], [](const Spent& row) { return roundedSeconds(row.seconds); }));
    tables[0].add(makeColumn<Real>("share", rows[0], &Spent::share),
                  makeColumn<Integer>("episodes", rows[0], &Spent::episodes));
    tables[1].add(makeColumn<Integer>("hour", rows[1], &Spent::hour));
    return tables;
}

Table activityScoresTable(const Confusion& confusion, const QStringList& activities) {
    const std::vector<Code> rows = indicesBelow(activities.size());
    Table table{"classes"};
    table.add(makeColumn<Text>("activity", rows, {}, activities),
              makeColumn<Integer>("windows", rows, [&](int each) { return confusion.actualCount(each); }),
              makeColumn<Real>("precision", rows, [&](int each) { return roundedMeasure(confusion.precision(each)); }),
              makeColumn<Real>("recall", rows, [&](int each) { return roundedMeasure(confusion.recall(each)); }));
    return table;
}

Table importanceTable(const ActivityModel& model) {
    const std::vector<double>& shares = model.forest.importance;
    std::vector<Code> order = indicesBelow(shares.size());
    std::ranges::stable_sort(order, std::greater(), [&](Code feature) { return shares[feature]; });
    Table table{"features"};
    table.add(makeColumn<Text>("feature", order, {}, featureIds(model.recipe)),
              makeColumn<Real>("importance", order, [&](Code feature) { return roundedMeasure(shares[feature]); }));
    return table;
}

} // namespace wayglass
