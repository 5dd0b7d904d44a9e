#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

Presentation presentTraits();

} // namespace wayglass
