#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// One person's raw and filtered signals over bands of labelled and predicted activity. For a result of Activity, or
/// for a motion data set.
std::shared_ptr<View> signalView(const ViewContext& context);

} // namespace wayglass
