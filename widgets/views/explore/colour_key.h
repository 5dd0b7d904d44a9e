#pragma once

#include "core/views/explore/colouring.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// The ink and the words of each of a colouring's classes.
std::vector<LegendEntry> colourKey(const Colouring& colouring, const Disclosure& disclosure);

} // namespace wayglass
