#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

std::shared_ptr<View> accuracyChart(const ViewContext& context);
std::shared_ptr<View> accuracyByPerson(const ViewContext& context);
/// The semantic method's accuracy as each of its settings varies.
std::shared_ptr<View> sensitivityChart(const ViewContext& context);

} // namespace wayglass
