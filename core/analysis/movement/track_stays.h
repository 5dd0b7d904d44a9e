#pragma once

#include "core/analysis/movement/movement.h"

namespace wayglass {

/// Fills a movement's visits and stays from GPS tracks, and leaves their sites open. A stay is a run of fixes within
/// the radius of its first (Li et al. 2008), once outliers are removed.
void findStays(const Table& records, const CleaningSettings& settings, Movement& movement, const Progress& progress);

} // namespace wayglass
