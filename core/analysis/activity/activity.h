#pragma once

#include "core/analysis/analysis.h"

namespace wayglass {

/// After You, Yin, Xie and Lu, "User profiling based on activity sensing" (2021).
Analysis declareActivity();

} // namespace wayglass
