#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The selected person's chain, or the mean of several people's, as states on a ring with arrows between them.
std::shared_ptr<View> chainDiagram(const ViewContext& context);

} // namespace wayglass
