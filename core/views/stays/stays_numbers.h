#pragma once

#include "core/views/table_type.h"

namespace wayglass {

/// The table `places`, counted within the selection.
TableType stayPlacesType();

/// The table `people`, counted and measured within the selection. Coverage, home and work are of all the data.
TableType stayPeopleType();

/// People by their radius of gyration, from the first class that has any to the last.
inline const struct RangeClasses : TableSchema {
    using TableSchema::TableSchema;
    IntegerField fromMetres{this, "from_metres"};
    /// Missing for the last class.
    IntegerField belowMetres{this, "below_metres"};
    HeadCountField people{this, "people"};
} rangeClasses{"range", Grain::Partition};

std::vector<Table> rangeNumbers(const ViewInput& input);

} // namespace wayglass
