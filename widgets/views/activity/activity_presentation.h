#pragma once

#include "widgets/views/registry.h"

namespace wayglass {

Presentation presentActivity();

} // namespace wayglass
