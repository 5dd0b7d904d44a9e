#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The selected people's paths over the map, with time upward. Over more than two days, time is the time of day.
std::shared_ptr<View> spaceTimeCube(const ViewContext& context);

} // namespace wayglass
