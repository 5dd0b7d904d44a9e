#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

Presentation presentActivity();

} // namespace wayglass
