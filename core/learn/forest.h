#pragma once

#include "core/base/progress.h"
#include "core/learn/features.h"

namespace wayglass {

/// Breiman's random forest (2001): full-grown Gini trees on bootstrap samples, split at 64 quantiles of each feature.
/// XGBoost's forest grows a tree for each class and takes several times as long.
struct Forest {
    struct Node {
        /// Negative in a leaf.
        std::int32_t feature = -1;
        float threshold = 0;
        /// The child for values up to the threshold, which the other follows; in a leaf, its first in `chances`.
        std::uint32_t next = 0;
    };

    /// On all cores, and the same on any number of them.
    static Forest grow(const Examples& examples, int trees, int seed, const Progress& progress);

    /// Adds each class's chance, for as many rows as `sums` has room for.
    void addChances(const Features& features, std::size_t firstRow, std::span<float> sums) const;
    /// Whether one that was read from a file can be used.
    bool isSound(std::size_t width) const;

    int classes = 0;
    std::vector<std::uint32_t> roots;
    std::vector<Node> nodes;
    std::vector<float> chances;
    /// Each feature's share of the fall in impurity.
    std::vector<double> importance;
};

} // namespace wayglass
