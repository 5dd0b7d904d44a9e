#include "widgets/views/explore/explore_views.h"

#include "core/analysis/visits/stays_schema.h"
#include "core/base/tr.h"
#include "core/views/explore/cube_numbers.h"
#include "core/views/explore/diary_numbers.h"
#include "core/views/explore/map_numbers.h"
#include "core/views/explore/occupancy_numbers.h"
#include "core/views/explore/scene.h"
#include "core/views/explore/time_numbers.h"
#include "widgets/views/explore/cube.h"
#include "widgets/views/explore/diary.h"
#include "widgets/views/explore/explore_map.h"
#include "widgets/views/explore/occupancy.h"
#include "widgets/views/explore/timeline.h"

namespace wayglass {

namespace {

bool isWifiLog(const EntryInfo& entry) {
    return canBeExplored(entry) && explorationKind(entry) == Kind::Sessions;
}

bool mayHavePositions(const EntryInfo& entry) {
    return canBeExplored(entry) && entry[staysSchema.hasPositions];
}

} // namespace

const std::vector<ViewType>& exploreViews() {
    static const std::vector<ViewType> views{

        {"map", Tr::tr("Map"), exploreMap, 0, mayHavePositions, false, exploreMapNumbers, followsAll},
        {"timeline", Tr::tr("Timeline"), exploreTimeline, 0, canBeExplored, false, timelineNumbers, followsAll},
        {"week", Tr::tr("Week"), exploreWeek, 0, canBeExplored, false, weekNumbers, followsAll},
        {"occupancy", Tr::tr("Occupancy"), occupancyGrid, 0, isWifiLog, false, occupancyNumbers, followsAll},
        {"busiest", Tr::tr("Busiest places"), occupancyLines, 0, isWifiLog, false, occupancyNumbers, followsAll},
        {"diary", Tr::tr("Diary"), diary, 1, canBeExplored, false, diaryNumbers, followsAll},
        {"cube", Tr::tr("Space-time cube"), spaceTimeCube, 1, mayHavePositions, false, cubeNumbers, followsAll},
    };
    return views;
}

const ViewType& exploreView(const QString& id) {
    return *std::ranges::find(exploreViews(), id, &ViewType::id);
}

} // namespace wayglass
