#pragma once

#include "core/analysis/link/link_settings.h"
#include "core/learn/matching.h"

namespace wayglass {

/// For each person of the first side, the probability that each of a shortlist is the same person.
///
/// No pair is known, so the model learns from each side alone: it cuts every trail in two and learns to find one half
/// from the other. The cuts imitate how the plainest pairs across the two sides differ.
Options learnedScores(const Sides& sides, const LinkSettings& settings, const Progress& progress);

} // namespace wayglass
