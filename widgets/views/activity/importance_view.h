#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// As many of the most important features as have room. Their names are too long for an axis, and lie over the bars.
std::shared_ptr<View> featureImportance(const ViewContext& context);

} // namespace wayglass
