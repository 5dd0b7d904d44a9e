#pragma once

#include "core/analysis/parameter.h"

namespace wayglass {

enum class ActivityMethod { Context, Paper };

struct ActivitySettings {
    ActivityMethod method = ActivityMethod::Context;
    double windowSeconds = 2.56;
    int overlapPercent = 50;
    /// Zero takes the rate of the data, up to 50 Hz.
    int rateHertz = 0;
    double noiseRatio = 1;
    int trees = 100;
    int folds = 5;
    int seed = 1;
};

std::vector<Choice> activityMethods();
Bindings bindActivity(ActivitySettings& settings);

} // namespace wayglass
