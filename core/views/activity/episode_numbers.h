#pragma once

#include "core/analysis/activity/activity_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// A row for each activity that occurs. Its people are those who did it.
inline const struct ActivityShares : TableSchema {
    using TableSchema::TableSchema;
    TextField activity{this, "activity"};
    HeadCountField people{this, "people"};
    RealField seconds{this, "seconds"};
    RealField share{this, "share"};
    IntegerField episodes{this, "episodes"};
} activityShares{"profile", Grain::AggregateOfSelection};

/// A row for each hour of the day in which an activity occurs.
inline const struct ActivityHours : TableSchema {
    using TableSchema::TableSchema;
    TextField activity{this, "activity"};
    IntegerField hour{this, "hour"};
    HeadCountField people{this, "people"};
    RealField seconds{this, "seconds"};
} activityHours{"hours", Grain::AggregateOfSelection};

/// `episodes` of the selected people that reach into the selected times. A chosen cell leaves those that hold one of
/// its stretches or, where they are of other recordings than the test, those of its predicted activity.
Table selectedEpisodes(const ViewInput& input);

/// `activityShares` and `activityHours` of those episodes. For people who were only tested, of their stretches.
std::vector<Table> activityProfileNumbers(const ViewInput& input);

} // namespace wayglass
