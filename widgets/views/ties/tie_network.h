#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// A small network shows everybody. A large one shows its groups, or the people of the group that is open.
std::shared_ptr<View> tieNetwork(const ViewContext& context);

} // namespace wayglass
