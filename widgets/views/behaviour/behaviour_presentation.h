#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

Presentation presentBehaviour();

} // namespace wayglass
