#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

/// The views of a data set: `map`, `days` and `coverage`.
const std::vector<ViewType>& dataViews();

} // namespace wayglass
