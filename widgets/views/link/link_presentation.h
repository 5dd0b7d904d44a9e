#pragma once

#include "widgets/views/registry.h"

namespace wayglass {

Presentation presentLink();

} // namespace wayglass
