#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The activity shares and daily rhythm of the selected people, or else of everybody.
std::shared_ptr<View> profileCard(const ViewContext& context);

} // namespace wayglass
