#pragma once

#include "core/analysis/link/link_settings.h"

namespace wayglass {

/// CDTraj2vec's training samples, a corpus for each chosen set: cells are the words, and the people of the first side
/// and then of the second are the documents.
std::vector<Corpus> traj2vecSamples(const Sides& sides, const LinkSettings& settings, const Progress& progress);

/// Each person's vectors from all sample sets end to end, scaled to length 1; in the order of the documents.
Ragged<float> traj2vecVectors(const Sides& sides, const LinkSettings& settings, const Progress& progress);

} // namespace wayglass
