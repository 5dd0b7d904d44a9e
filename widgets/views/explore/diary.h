#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The first selected person's days, a row each, coloured by place.
std::shared_ptr<View> diary(const ViewContext& context);

} // namespace wayglass
