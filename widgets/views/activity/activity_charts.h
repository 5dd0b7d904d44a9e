#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

std::shared_ptr<View> windowSpectrum(const ViewContext& context);
std::shared_ptr<View> activityConfusion(const ViewContext& context, bool showsCounts);
std::shared_ptr<View> accuracyByPerson(const ViewContext& context);
std::shared_ptr<View> activityMethods(const ViewContext& context);

} // namespace wayglass
