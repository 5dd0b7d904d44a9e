#pragma once

#include "core/analysis/analysis.h"

namespace wayglass {

Analysis declareStays();

} // namespace wayglass
