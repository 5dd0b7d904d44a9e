#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

std::shared_ptr<View> exploreMap(const ViewContext& context);

} // namespace wayglass
