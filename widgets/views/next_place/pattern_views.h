#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The selected person's two pattern trees, with the branch that the path matches lit.
std::shared_ptr<View> patternTrees(const ViewContext& context);
/// The hierarchy of people with similar patterns.
std::shared_ptr<View> similarPeople(const ViewContext& context);

} // namespace wayglass
