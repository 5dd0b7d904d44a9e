#pragma once

#include "core/analysis/activity/activity_model.h"
#include "core/learn/confusion.h"

namespace wayglass {

/// What a model made of each window of a data set.
struct GuessedMotion {
    const WindowedMotion& motion;
    /// The names of the guesses' codes. They begin with the motion's own labels.
    QStringList activities;
    /// One for each window, or none at all.
    std::vector<ActivityGuess> guesses;

    /// Over the labelled windows.
    Confusion confusion() const;
};

/// `episodes`: runs of one predicted activity.
Table episodesTable(const GuessedMotion& guessed);
/// `stretches`: runs of one labelled and one predicted activity.
Table stretchesTable(const GuessedMotion& guessed);
/// `people`: for each, the labelled windows and the share that was right.
Table accuracyTable(const GuessedMotion& guessed);
/// `profiles` and `rhythm`, from `episodes`.
std::array<Table, 2> profileTables(const Table& episodes, const Clock& clock);
/// `classes`: the precision and recall of each activity.
Table activityScoresTable(const Confusion& confusion, const QStringList& activities);
/// `scores`: one confusion for each method.
Table methodScoresTable(std::span<const ActivityMethod> methods, std::span<const Confusion> confusions);
/// `features`, from the most important down.
Table importanceTable(const ActivityModel& model);

} // namespace wayglass
