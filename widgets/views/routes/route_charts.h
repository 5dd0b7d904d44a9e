#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

std::shared_ptr<View> kDistanceChart(const ViewContext& context);
std::shared_ptr<View> methodQualityChart(const ViewContext& context);
std::shared_ptr<View> methodTimeChart(const ViewContext& context);

} // namespace wayglass
