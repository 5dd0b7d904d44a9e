#pragma once

#include "core/views/table_type.h"

namespace wayglass {

/// Equal spans of days, from the first of the data to the last.
inline const struct DayCounts : TableSchema {
    using TableSchema::TableSchema;
    TimeField start{this, "start"};
    IntegerField days{this, "days"};
    IntegerField records{this, "records"};
    HeadCountField people{this, "people"};
} dayCounts{"days", Grain::AggregateOfSelection};

std::vector<Table> dayNumbers(const ViewInput& input);

/// The table `coverage` without its people, most days first.
inline const struct DaysSeen : TableSchema {
    using TableSchema::TableSchema;
    IntegerField rank{this, "rank"};
    IntegerField days{this, "days"};
} daysSeen{"coverage", Grain::PerPerson};

std::vector<Table> coverageNumbers(const ViewInput& input);

/// What a data set's map draws.
std::vector<Table> dataMapNumbers(const ViewInput& input);

/// The table `rejected`, with its reasons in words.
TableType rejectedRowsType();

/// The tables that are derived from a data set.
std::vector<TableType> dataTables(const EntryInfo& data);

} // namespace wayglass
