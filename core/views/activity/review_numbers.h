#pragma once

#include "core/analysis/activity/activity_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// Tested stretches, from the longest down.
struct ReviewTable : ActivitySchema::Stretches {
    using Stretches::Stretches;
    /// The person's place, from 1, in the order of the tested people's pseudonyms.
    IntegerField recording{this, "recording"};
};

/// Those of the chosen cell, or else all errors.
inline const ReviewTable reviewedStretches{"review", Grain::PerPerson};
/// One for each cell that has any.
inline const ReviewTable longestStretches{"longest", Grain::PerPerson};

// All of these are of the selected people and times.

Table reviewTable(const ViewInput& input);
/// `confusion`; without rows if the model was not tested.
Table activityConfusionTable(const ViewInput& input);
/// `confusion` and `longestStretches`.
std::vector<Table> activityConfusionNumbers(const ViewInput& input);

/// Shows a row of a review table in the signal, without narrowing the selection to its person.
void reviewStretch(Focus& focus, const Table& review, Row row);
bool isUnderReview(const Focus& focus, const Table& review, Row row);

} // namespace wayglass
