#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// Where a pair met, or where the selected people met their companions.
std::shared_ptr<View> encounterMap(const ViewContext& context);

} // namespace wayglass
