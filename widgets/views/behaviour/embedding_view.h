#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// A dot for each person, near those with like habits.
std::shared_ptr<View> embeddingView(const ViewContext& context);
/// The same dots at their second and third eigenvectors.
std::shared_ptr<View> eigenvectorView(const ViewContext& context);

} // namespace wayglass
