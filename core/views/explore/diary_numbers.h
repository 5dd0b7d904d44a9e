#pragma once

#include "core/views/view_input.h"

namespace wayglass {

/// In order of time.
inline const struct DiaryVisits : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    StartField start{this, "start"};
    EndField end{this, "end"};
    PlaceField place{this, "place"};
} diaryVisits{"diary", Grain::PerPerson};

/// Most time first, over all days, so that a place keeps its colour while time is brushed.
inline const struct DiaryPlaces : TableSchema {
    using TableSchema::TableSchema;
    PlaceField place{this, "place"};
} diaryPlaces{"places", Grain::PerPerson};

/// Of the first selected person.
std::vector<Table> diaryNumbers(const ViewInput& input);

} // namespace wayglass
