#pragma once

#include "widgets/views/registry.h"

namespace wayglass {

Presentation presentStays();

} // namespace wayglass
