#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The views of a log of people at places, and of a result of `stays`.
const std::vector<ViewType>& exploreViews();

const ViewType& exploreView(const QString& id);

} // namespace wayglass
