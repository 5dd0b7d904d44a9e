#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// Statuses by a column of the roster: the cohorts with the largest share to check in with, and all others as one.
std::shared_ptr<View> cohortChart(const ViewContext& context, std::size_t mostCohorts);
/// How much company everybody together kept in each week.
std::shared_ptr<View> campusWeeksChart(const ViewContext& context);

/// The roster column to group by where none is chosen: a class or dormitory if there is one.
QString usualCohortColumn(const EntryInfo& result);

} // namespace wayglass
