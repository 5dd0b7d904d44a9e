#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// A sample of people against each other, in order of cluster.
std::shared_ptr<View> similarityMatrix(const ViewContext& context);
/// The selected people's chance of each step.
std::shared_ptr<View> transitionMatrix(const ViewContext& context);
/// Clusters against the roster column that the focus colours or groups by, or else the one that fits best.
std::shared_ptr<View> confusionMatrix(const ViewContext& context);

} // namespace wayglass
