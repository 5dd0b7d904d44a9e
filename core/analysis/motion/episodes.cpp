#include "core/analysis/motion/episodes.h"

#include "core/analysis/motion/motion_schema.h"
#include "core/base/error.h"
#include "core/base/tr.h"

namespace wayglass {

void refuseTooManyActivities(const QString& dataName) {
    throw Error(Tr::tr("\"%1\" has more than %2 different activities. Check which column holds them.")
                    .arg(dataName, countText(mostActivities)));
}

std::vector<Episode> labelledEpisodes(const Table& records, std::span<const Take> takes) {
    const Column* activities = motionRecords.activity.findIn(records);
    const std::vector<Instant>& times = records[motionRecords.time];
    std::vector<Episode> episodes;
    for (const Take& take : takes) {
        for (Row row = take.begin; activities && row < take.end; ++row) {
            const Code activity = activities->codes[row];
            if (activity == noCode)
                continue;
            if (row == take.begin || activity != activities->codes[row - 1])
                episodes.emplace_back(take.person, activity, times[row]);
            episodes.back().end = times[std::min(row + 1, take.end - 1)];
        }
    }
    return episodes;
}

} // namespace wayglass
