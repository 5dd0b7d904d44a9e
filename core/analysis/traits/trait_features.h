#pragma once

#include "core/analysis/motion/activity_profile.h"
#include "core/analysis/traits/traits_schema.h"
#include "core/learn/features.h"

namespace wayglass {

/// What a feature measures.
struct HabitMeasure {
    HabitMeasureKind kind = HabitMeasureKind::Share;
    QString activity;
    /// The hours, or the activity that follows.
    QString detail;
};

std::vector<HabitMeasure> habitMeasures(const QStringList& activities);

/// The days on which each of a person's episodes begins, counted from 1 and without those that have no recording.
std::vector<int> recordedDays(std::span<const Episode> episodes, const Clock& clock);

/// A row for each person, from their first `days` recorded days. Durations are logarithms of seconds, and the others
/// square roots of shares, which steadies their variance.
Features describeHabits(const EpisodeLog& log, std::span<const Code> people, int days, const Clock& clock);

/// A feature as a share or in seconds.
double plainHabitValue(const HabitMeasure& measure, double feature);

} // namespace wayglass
