#pragma once

#include "core/analysis/analysis.h"

namespace wayglass {

/// The second half of You et al. (2021): a column of the roster from how people spend their time.
Analysis declareTraits();

} // namespace wayglass
