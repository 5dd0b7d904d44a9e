#pragma once

#include "core/analysis/link/link_schema.h"
#include "core/analysis/link/timing.h"
#include "core/views/view_input.h"

namespace wayglass {

/// In order of side and time.
inline const struct PairRecords : LinkSchema::Trails {
    using Trails::Trails;
    SideField side{this};
    /// Whether the other of the two was ever seen there.
    EnumField<bool> isShared{this, "shared_place", {"no", "yes"}};
    /// With the other's nearest record in time. It is told on the side that has fewer, so that each counts once.
    EnumField<Meeting> meeting{this, "meeting", {"none", "coincidence", "conflict"}};
} pairRecords{"pair_records", Grain::PerPerson};

/// The records of the selected pair.
std::vector<Table> linkTimelineNumbers(const ViewInput& input);

} // namespace wayglass
