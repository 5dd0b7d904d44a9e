#pragma once

#include "widgets/views/registry.h"

namespace wayglass {

Presentation presentNextPlace();

} // namespace wayglass
