#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

std::shared_ptr<View> foreseenByMethodChart(const ViewContext& context);
std::shared_ptr<View> foreseenByPersonChart(const ViewContext& context);
/// The semantic method's accuracy as each of its settings varies.
std::shared_ptr<View> sensitivityChart(const ViewContext& context);

} // namespace wayglass
