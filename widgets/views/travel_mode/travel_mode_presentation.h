#pragma once

#include "widgets/views/registry.h"

namespace wayglass {

Presentation presentTravelMode();

} // namespace wayglass
