#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// Records or people over time. A brush selects a period, and the right arrow moves it on.
std::shared_ptr<View> exploreTimeline(const ViewContext& context);

/// The same by weekday and hour. A brush selects some of both.
std::shared_ptr<View> exploreWeek(const ViewContext& context);

} // namespace wayglass
