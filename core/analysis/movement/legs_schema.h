#pragma once

#include "core/analysis/movement/travel_modes.h"
#include "core/model/schema.h"

namespace wayglass {

/// Missing where the mode is unknown.
struct TravelModeField : EnumField<TravelMode> {
    TravelModeField(TableSchema* table, const char* name) : EnumField(table, name, travelModeIds()) {}

    /// Of items that have a `mode`.
    template <class Items>
    Column fromModesOf(const Items& items) const {
        return from(items,
                    [](const auto& item) { return item.mode == TravelMode::Unknown ? noCode : Code(item.mode); });
    }
};

/// The table `legs` of a result that provides travel modes, by the columns that other analyses read.
struct LegsTable : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    StartField start{this, "start"};
    EndField end{this, "end"};
    TravelModeField mode{this, "mode"};
    IntegerField metres{this, "metres"};
};

inline const LegsTable resultLegs{"legs", Grain::PerPerson};

} // namespace wayglass
