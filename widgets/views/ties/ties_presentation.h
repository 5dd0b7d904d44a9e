#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

Presentation presentTies();

} // namespace wayglass
