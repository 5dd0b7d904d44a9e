#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

std::shared_ptr<View> modeConfusion(const ViewContext& context);
/// The chosen legs in the colours of their predicted modes.
std::shared_ptr<View> modeMap(const ViewContext& context);

} // namespace wayglass
