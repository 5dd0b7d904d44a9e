#pragma once

#include "core/analysis/analysis.h"

namespace wayglass {

Analysis declareTravelMode();

} // namespace wayglass
