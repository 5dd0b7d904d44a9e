#pragma once

#include "core/analysis/parameter.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// Precision against recall for each method. The view's numbers are the stored curves.
std::shared_ptr<View> methodCurvesChart(const ViewContext& context, const std::vector<Choice>& methods,
                                        const QString& title);

} // namespace wayglass
