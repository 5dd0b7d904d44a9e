#pragma once

#include "core/learn/features.h"

namespace wayglass {

/// Nearest shrunken centroids (Tibshirani et al. 2002), which suits few rows with many features. The shrinkage is half
/// of the largest standardised difference among the rows learnt from, so nothing is tuned. Returns each row's class
/// from a model of all other rows. `labels` has one for each row.
std::vector<std::uint32_t> classifyLeavingOneOut(const Features& features, std::span<const std::uint32_t> labels,
                                                 int classes);

} // namespace wayglass
