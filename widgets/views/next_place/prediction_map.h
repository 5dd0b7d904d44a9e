#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// A person's path so far and the likeliest next places; or else the places that visits were predicted for.
std::shared_ptr<View> predictionMap(const ViewContext& context);

} // namespace wayglass
