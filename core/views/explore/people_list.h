#pragma once

#include "core/views/table_type.h"

namespace wayglass {

/// Everybody in a log, by how much of the selected time and area is theirs. It has one of the two counts.
inline const struct ExploredPeople : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    IntegerField records{this, "records", Presence::Optional};
    IntegerField visits{this, "visits", Presence::Optional};
} exploredPeople{"people", Grain::PerPerson};

TableType exploredPeopleType();

} // namespace wayglass
