#pragma once

#include "core/analysis/fixes/time_series.h"
#include "core/views/view_input.h"

namespace wayglass {

/// Has one of two amounts.
struct AmountTable : TableSchema {
    using TableSchema::TableSchema;
    /// The people present on average.
    RealField present{this, "present", Presence::Optional};
    /// Where records have no duration.
    RealField records{this, "records", Presence::Optional};

    /// While times are selected: the others stay, for comparison.
    IntegerField isSelected{this, "selected", Presence::Optional};

    bool isPresence(const Table& table) const { return present.findIn(table) != nullptr; }

    const std::vector<double>& amountsIn(const Table& table) const {
        return table[isPresence(table) ? present : records];
    }
};

/// The steps that are not empty.
inline const struct TimelineSteps : AmountTable {
    using AmountTable::AmountTable;
    TimeField start{this, "start"};
    HeadCountField people{this, "people"};
} timelineSteps{"timeline", Grain::AggregateOfSelection};

/// One row, for the whole of the data.
inline const struct TimelineSpan : TableSchema {
    using TableSchema::TableSchema;
    TimeField start{this, "start"};
    TimeField end{this, "end"};
    IntegerField stepSeconds{this, "step_seconds"};
} timelineSpan{"span", Grain::Impersonal};

/// Of the selected people and area, at all times.
std::vector<Table> timelineNumbers(const ViewInput& input);

/// Those numbers in the form that sums them for bars of any width.
TimeSeries seriesOfTimeline(const Entry& numbers);

/// The hours that the selected period has.
inline const struct WeekHourTable : AmountTable {
    using AmountTable::AmountTable;
    /// Monday is 1.
    IntegerField weekday{this, "weekday"};
    IntegerField hour{this, "hour"};
    HeadCountField mostPeopleAtOnce{this, "most_people_at_once"};
} weekHourTable{"week", Grain::AggregateOfSelection};

std::vector<Table> weekNumbers(const ViewInput& input);

} // namespace wayglass
