#include "core/analysis/activity/windows.h"
#include "core/analysis/motion/motion_schema.h"

#include <cmath>

namespace wayglass {

WindowedMotion cutIntoWindows(const Table& records, const MotionSurvey& survey, const WindowRecipe& recipe,
                              const Progress& progress) {
    const Column* activities = motionRecords.activity.findIn(records);
    const std::vector<Instant>& times = records[motionRecords.time];
    std::vector<Recording> recordings(survey.takes.size());
    forEachIndex(recordings.size(), 1, progress,
                 [&](std::size_t take) { recordings[take] = condition(records, survey.takes[take], recipe); });
    WindowedMotion motion{.people = records[motionRecords.person].labels,
                          .labels = activities ? activities->labels : QStringList()};
    for (std::size_t take = 0; take < recordings.size(); ++take) {
        Recording& recording = recordings[take];
        const std::size_t count = recipe.windowsIn(recording);
        if (count == 0) {
            ++motion.shortTakes;
            continue;
        }
        const auto middleOf = [&](double window) {
            return recording.start + std::llround((window * recipe.hopSamples + recipe.windowSamples / 2.0) /
                                                  recipe.rateHertz * microsPerSecond);
        };
        for (std::size_t window = 0; window < count; ++window) {
            const auto middle = std::lower_bound(times.begin() + survey.takes[take].begin,
                                                 times.begin() + survey.takes[take].end - 1, middleOf(double(window)));
            motion.windows.items.emplace_back(recording.person,
                                              activities ? activities->codes[middle - times.begin()] : noCode,
                                              window == 0 ? recording.start : middleOf(double(window) - 0.5),
                                              window + 1 == count ? recording.end : middleOf(double(window) + 0.5));
        }
        motion.windows.closeList();
        motion.recordings.push_back(std::move(recording));
    }
    return motion;
}

} // namespace wayglass
