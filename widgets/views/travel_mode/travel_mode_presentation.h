#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

Presentation presentTravelMode();

} // namespace wayglass
