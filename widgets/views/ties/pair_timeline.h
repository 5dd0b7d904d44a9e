#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// A row of visits for each of two people, with their encounters marked. Opens on their strongest day.
std::shared_ptr<View> pairTimeline(const ViewContext& context);

} // namespace wayglass
