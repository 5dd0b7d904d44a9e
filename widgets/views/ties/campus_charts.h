#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// People by status: of all, or of the roster's groups with the largest share to check in with.
std::shared_ptr<View> statusChart(const ViewContext& context);

/// Statuses by a column of the roster: the cohorts with the largest share to check in with, and all others as one.
std::shared_ptr<View> cohortChart(const ViewContext& context);

/// How much company everybody together kept in each week.
std::shared_ptr<View> campusWeeksChart(const ViewContext& context);

} // namespace wayglass
