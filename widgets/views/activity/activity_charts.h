#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The selection without its area, since recordings have no positions.
QString describePeopleAndTimes(const ViewContext& context);

std::shared_ptr<View> windowSpectrum(const ViewContext& context);
std::shared_ptr<View> activityConfusion(const ViewContext& context, bool showsCounts);
std::shared_ptr<View> accuracyByPerson(const ViewContext& context);
std::shared_ptr<View> activityMethodsChart(const ViewContext& context);

} // namespace wayglass
