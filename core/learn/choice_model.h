#pragma once

#include "core/base/progress.h"

#include <span>
#include <vector>

namespace wayglass {

/// A few alternatives out of a pool, of which one or none is right.
struct Question {
    /// The features of one alternative after another.
    std::vector<float> features;
    /// Negative if the right one is not among them.
    int answer = -1;
    float poolSize = 1;
};

/// Small neural networks whose mean output is a log likelihood ratio: how much likelier an alternative's features are
/// if it is the right one than if it is drawn from the pool. Each question is learnt twice, with its answer and
/// without, so that "none of these" is calibrated too.
class ChoiceModel {
public:
    /// Half of the networks see only the first `sturdyWidth` features, in case the others mislead outside of training.
    ChoiceModel(const std::vector<Question>& questions, std::size_t width, std::size_t sturdyWidth, int seed,
                const Progress& progress);

    struct LogRatios {
        std::vector<float> full;
        std::vector<float> sturdy;
    };

    /// From each half of the networks, one value for every `width` features.
    LogRatios logRatios(std::span<const float> features) const;

private:
    std::vector<float> m_means;
    std::vector<float> m_scales;
    /// The range of each input in training, as standardised.
    std::vector<float> m_least;
    std::vector<float> m_most;
    std::vector<std::vector<float>> m_networks;
};

} // namespace wayglass
