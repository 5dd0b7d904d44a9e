#pragma once

#include "core/analysis/behaviour/habit_clusters.h"

namespace wayglass {

/// A position for each node. The spectral points of a clear cluster all but coincide, so they are only the start: then
/// neighbours in the graph attract each other and random pairs repel, as in UMAP (McInnes, Healy and Melville 2018).
std::vector<Point> unfoldEmbedding(const SpectralClusters& found, unsigned seed, const Progress& progress);

} // namespace wayglass
