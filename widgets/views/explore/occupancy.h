#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The people present in the busiest buildings in each half hour, as a grid.
std::shared_ptr<View> occupancyGrid(const ViewContext& context);
/// The same as a line for each of the few busiest.
std::shared_ptr<View> occupancyLines(const ViewContext& context);

} // namespace wayglass
