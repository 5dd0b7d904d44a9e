#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The accuracy with its interval, beside the majority baseline and over what shuffled traits reach.
std::shared_ptr<View> chanceView(const ViewContext& context);

} // namespace wayglass
