#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// A card for each cluster: its description, transition heat map, limit distribution and most typical people.
std::shared_ptr<View> clusterCards(const ViewContext& context);

} // namespace wayglass
