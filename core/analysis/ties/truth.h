#pragma once

#include "core/analysis/ties/tie_ranking.h"
#include "core/learn/curves.h"

namespace wayglass {

/// Scores ties against known pairs, over the people that are both in the data and named in some pair: of the others
/// nothing is known. Throws Error if no known pair is in the data.
PrecisionRecall scoreAgainstTruth(const std::vector<Tie>& ties, const QStringList& people, const Entry& truth);

} // namespace wayglass
