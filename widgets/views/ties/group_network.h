#pragma once

#include "widgets/panels/view_type.h"
#include "widgets/views/ties/network_view.h"

namespace wayglass {

/// A circle for each crowd of the view's numbers, cut by status.
void drawCrowds(NetworkView& view, bool areCommunities, const ViewContext& context);

} // namespace wayglass
