#pragma once

#include "core/analysis/activity/window_features.h"
#include "core/analysis/motion/episodes.h"
#include "core/base/ragged.h"

namespace wayglass {

/// A window stands for the time that is nearer to its middle than to another's.
struct SensorWindow {
    Code person = 0;
    /// The activity that the records give at its middle, or `noCode`.
    Code label = noCode;
    Instant start = 0;
    Instant end = 0;
};

/// A data set, ready to be classified.
struct WindowedMotion {
    /// Those that are long enough for a window.
    std::vector<Recording> recordings;
    /// By recording.
    Ragged<SensorWindow> windows;
    QStringList people;
    QStringList labels;
    std::int64_t shortTakes = 0;
};

WindowedMotion cutIntoWindows(const Table& records, const MotionSurvey& survey, const WindowRecipe& recipe,
                              const Progress& progress);

} // namespace wayglass
