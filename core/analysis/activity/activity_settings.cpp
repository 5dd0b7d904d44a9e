#include "core/analysis/activity/activity_settings.h"

#include "core/base/tr.h"

namespace wayglass {

std::vector<Choice> activityMethods() {
    return {{"context", Tr::tr("With context")}, {"paper", Tr::tr("As published")}};
}

Bindings bindActivity(ActivitySettings& settings) {
    return {{settings.method,
             {.id = "method",
              .title = Tr::tr("Method"),
              .help = Tr::tr("Richer features with the seconds around each window, smoothed over time; or the "
                             "published eight features for each axis."),
              .choices = activityMethods(),
              .isAdvanced = false}},
            {settings.windowSeconds,
             {.id = "window",
              .title = Tr::tr("Window length"),
              .help = Tr::tr("The length of signal that is classified at a time."),
              .unit = Tr::tr("s"),
              .least = 0.5,
              .most = 30}},
            {settings.overlapPercent,
             {.id = "overlap",
              .title = Tr::tr("Window overlap"),
              .help = Tr::tr("How much of a window the next one covers too."),
              .unit = "%",
              .most = 90}},
            {settings.rateHertz,
             {.id = "rate",
              .title = Tr::tr("Sampling rate"),
              .help = Tr::tr("Recordings are resampled to this rate; automatically to their own, up to 50 Hz."),
              .unit = "Hz",
              .most = 200,
              .zeroIsAutomatic = true}},
            {settings.noiseRatio,
             {.id = "noise",
              .title = Tr::tr("Kalman noise"),
              .help = Tr::tr("The Kalman filter's measurement noise over its process noise. More is smoother, and 0 "
                             "leaves the signal as it is."),
              .most = 1000}},
            {settings.trees,
             {.id = "trees",
              .title = Tr::tr("Trees"),
              .help = Tr::tr("The size of the random forest."),
              .least = 1,
              .most = 1000}},
            {settings.folds, foldsParameter()},
            {settings.seed, seedParameter()}};
}

} // namespace wayglass
