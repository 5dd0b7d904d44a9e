#pragma once

#include "core/analysis/parameter.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// People by status: of all, or of the roster's groups with the largest share to check in with.
std::shared_ptr<View> statusChart(const ViewContext& context);
std::shared_ptr<View> weeklyTrendChart(const ViewContext& context);
/// A pair's LCSS similarity beside the paper's three comparisons.
std::shared_ptr<View> pairSimilarityChart(const ViewContext& context);
std::shared_ptr<View> precisionRecallChart(const ViewContext& context);
} // namespace wayglass
