#pragma once

#include "widgets/views/registry.h"

namespace wayglass {

Presentation presentTraits();

} // namespace wayglass
