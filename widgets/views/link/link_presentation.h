#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

Presentation presentLink();

} // namespace wayglass
