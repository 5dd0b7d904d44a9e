#include "widgets/views/explore/explore_views.h"

#include "core/base/tr.h"
#include "widgets/views/explore/cube.h"
#include "widgets/views/explore/diary.h"
#include "widgets/views/explore/explore_map.h"
#include "widgets/views/explore/occupancy.h"
#include "core/views/explore/scene.h"
#include "widgets/views/explore/timeline.h"

namespace wayglass {

namespace {

bool isWifiLog(const EntryInfo& entry) {
    return canBeExplored(entry) && entry.type == kindId(Kind::Sessions);
}

bool mayHavePositions(const EntryInfo& entry) {
    return canBeExplored(entry) && entry.facts["has_positions"].toBool(true);
}

} // namespace

const std::vector<ViewType>& exploreViews() {
    static const std::vector<ViewType> views{
        {"map", Tr::tr("Map"), exploreMap, 0, mayHavePositions, false},
        {"timeline", Tr::tr("Timeline"), exploreTimeline, 0, canBeExplored, false},
        {"week", Tr::tr("Week"), exploreWeek, 0, canBeExplored, false},
        {"occupancy", Tr::tr("Occupancy"), occupancyGrid, 0, isWifiLog, false},
        {"busiest", Tr::tr("Busiest places"), occupancyLines, 0, isWifiLog, false},
        {"diary", Tr::tr("Diary"), diary, 1, canBeExplored, false},
        {"cube", Tr::tr("Space-time cube"), spaceTimeCube, 1, mayHavePositions, false},
    };
    return views;
}

const ViewType& exploreView(const QString& id) {
    return *std::ranges::find(exploreViews(), id, &ViewType::id);
}

} // namespace wayglass
