#pragma once

#include "core/analysis/activity/activity_settings.h"
#include "core/analysis/motion/recordings.h"
#include "core/learn/features.h"

namespace wayglass {

/// All that decides which features a recording gives. A model keeps the one that it was trained with.
struct WindowRecipe : Conditioning {
    ActivityMethod method = ActivityMethod::Context;
    std::uint32_t windowSamples = 128;
    std::uint32_t hopSamples = 64;

    static WindowRecipe of(const ActivitySettings& settings, double rateHertz, Sensors sensors);

    double hopSeconds() const { return hopSamples / rateHertz; }

    std::size_t windowsIn(const Recording& recording) const {
        return recording.size() < windowSamples ? 0 : (recording.size() - windowSamples) / hopSamples + 1;
    }
};

/// A row for each window of one recording after another. `paper` is tables 1 and 2 of You et al. (2021).
Features describeWindows(std::span<const Recording> recordings, const WindowRecipe& recipe, const Progress& progress);

/// For each column, SIGNAL/MEASURE, with /near, /far or /varying where it is taken over neighbouring windows.
QStringList featureIds(const WindowRecipe& recipe);

/// The amplitude of each frequency from the first above zero to half the rate. Takes an even number of samples.
std::vector<float> amplitudeSpectrum(std::span<const float> window);

} // namespace wayglass
