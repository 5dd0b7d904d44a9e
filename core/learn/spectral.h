#pragma once

#include "core/base/progress.h"

#include <cstdint>
#include <span>
#include <vector>

namespace wayglass {

/// A symmetric matrix of positive similarities, row by row, with each row's columns in rising order.
struct Affinity {
    std::vector<std::size_t> offsets{0};
    std::vector<std::uint32_t> columns;
    std::vector<float> weights;

    std::size_t size() const { return offsets.size() - 1; }
};

/// The leading eigenpairs of D^-½ W D^-½.
struct Spectrum {
    /// Falling from 1, which occurs once for each connected part.
    std::vector<double> values;
    /// One for each value, with an element for each node.
    std::vector<std::vector<double>> vectors;
    std::vector<int> partOf;
    int parts = 0;
};

/// At most `count` pairs. Throws Error if they do not converge.
Spectrum findSpectrum(const Affinity& affinity, int count, const Progress& progress);

/// The number of clusters, from 2 to `most`, after which the Laplacian's eigenvalues rise most for their size.
int clustersByEigengap(std::span<const double> values, int most);

/// Each node's elements of the first `count` vectors, scaled to length 1, one node after another.
std::vector<float> spectralPoints(const Spectrum& spectrum, int count);

/// The best of several k-means on the spectral points (Ng, Jordan and Weiss 2001).
std::vector<int> clusterSpectrum(const Spectrum& spectrum, std::span<const double> weights, int clusters, unsigned seed,
                                 const Progress& progress);

} // namespace wayglass
