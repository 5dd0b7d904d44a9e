#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

Presentation presentNextPlace();

} // namespace wayglass
