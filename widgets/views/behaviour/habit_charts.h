#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

std::shared_ptr<View> eigenvalueChart(const ViewContext& context);
std::shared_ptr<View> stabilityChart(const ViewContext& context);
/// F and D for each representation and method.
std::shared_ptr<View> habitComparisonChart(const ViewContext& context);
/// The selected people's limit distribution beside everybody's.
std::shared_ptr<View> limitChart(const ViewContext& context);

} // namespace wayglass
