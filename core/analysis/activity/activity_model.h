#pragma once

#include "core/analysis/activity/windows.h"
#include "core/learn/discriminant.h"
#include "core/learn/forest.h"

namespace wayglass {

struct ActivityGuess {
    Code activity = noCode;
    float confidence = 0;
};

/// Tells activities from windows' features. A plain value, which is kept in the result that trained it.
struct ActivityModel {
    /// Learns from the labelled windows of the people that `isLearnt` allows, of which there must be one.
    static ActivityModel train(const WindowedMotion& motion, const Features& features, const WindowRecipe& recipe,
                               const std::function<bool(Code person)>& isLearnt, const ActivitySettings& settings,
                               const Progress& progress);

    /// Fills in the guesses for the windows of the people that `isWanted` allows.
    void classify(const WindowedMotion& motion, const Features& features,
                  const std::function<bool(Code person)>& isWanted, std::span<ActivityGuess> guesses,
                  const Progress& progress) const;

    /// The table `model`.
    Table toTable() const;
    /// Throws Error if the table holds no model that this version can use.
    static ActivityModel fromTable(const Table& table);

    WindowRecipe recipe;
    QStringList activities;
    Forest forest;
    /// Only `context` has these two.
    Discriminant linear;
    /// The chance that an episode ends with a given window.
    double changeRate = 1;
};

} // namespace wayglass
