#pragma once

#include "core/analysis/activity/activity_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// Those who were tested, and then those whom the model was applied to.
inline const ActivitySchema::People recordedPeople{"recorded", Grain::PerPerson};

/// From the least accurate to the most.
inline const struct PersonAccuracy : ActivitySchema::People {
    using People::People;
    IntegerField isSelected{this, "is_selected"};
} personAccuracy{"accuracy", Grain::PerPerson};

// With a chosen cell, both have only the people who have windows in it. Their numbers are of the selected times.

/// `recordedPeople`, of those who are selected.
Table recordedPeopleTable(const ViewInput& input);
/// `personAccuracy`, which marks those who are selected.
std::vector<Table> accuracyNumbers(const ViewInput& input);

} // namespace wayglass
