#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// A person's outings with a companion in each week, beside what is typical.
ViewType weeklyTrendView();

/// A pair's LCSS similarity beside the paper's three comparisons.
std::shared_ptr<View> pairSimilarityChart(const ViewContext& context);

std::shared_ptr<View> precisionRecallChart(const ViewContext& context);

} // namespace wayglass
