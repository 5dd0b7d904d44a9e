#pragma once

#include "core/analysis/analysis.h"

namespace wayglass {

Analysis declareBehaviour();

} // namespace wayglass
