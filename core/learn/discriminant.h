#pragma once

#include "core/learn/features.h"

namespace wayglass {

/// Linear discriminant analysis, with the pooled covariance shrunk toward its diagonal.
struct Discriminant {
    static Discriminant fit(const Examples& examples, double shrinkage);

    /// Each class's log likelihood with its prior, up to a constant.
    void score(std::span<const float> row, std::span<float> scores) const;

    /// Subtracted first, to keep the sums small.
    std::vector<float> centre;
    /// Class by class.
    std::vector<float> weights;
    std::vector<float> offsets;
};

} // namespace wayglass
