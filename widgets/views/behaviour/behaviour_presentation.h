#pragma once

#include "widgets/views/registry.h"

namespace wayglass {

Presentation presentBehaviour();

} // namespace wayglass
