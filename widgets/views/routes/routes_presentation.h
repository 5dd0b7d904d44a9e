#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

Presentation presentRoutes();

} // namespace wayglass
