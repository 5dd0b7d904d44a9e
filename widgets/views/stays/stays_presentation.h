#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

Presentation presentStays();

} // namespace wayglass
