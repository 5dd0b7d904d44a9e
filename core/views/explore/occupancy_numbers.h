#pragma once

#include "core/analysis/movement/visit_totals.h"
#include "core/views/view_input.h"

namespace wayglass {

/// Each visited place at each selected half hour of the day.
inline const struct OccupancyCells : TableSchema {
    using TableSchema::TableSchema;
    PlaceField place{this, "place"};
    TextField time{this, "time"};
    /// On average.
    RealField present{this, "present"};
    HeadCountField people{this, "people"};
} occupancyCells{"occupancy", Grain::AggregateOfSelection};

std::vector<Table> occupancyNumbers(const ViewInput& input);

struct BuildingDay {
    Site site;
    /// NaN at a time that the table lacks.
    std::array<double, Occupancy::steps> present{};
    double peak = 0;
};

/// Such a table by building, busiest first. The order is by the rows that it has, and so tells nothing of withheld
/// ones.
std::vector<BuildingDay> buildingDaysIn(const Table& cells, const ViewInput& input);

} // namespace wayglass
