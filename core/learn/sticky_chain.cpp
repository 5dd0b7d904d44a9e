#include "core/learn/sticky_chain.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace wayglass {

void smoothOverTime(std::span<float> likelihoods, std::size_t states, double redraw) {
    const auto weigh = [](std::span<float> chances, std::span<const float> by) {
        std::ranges::transform(chances, by, chances.begin(), std::multiplies());
        const float sum = std::accumulate(chances.begin(), chances.end(), 0.0F);
        for (float& chance : chances)
            chance /= sum;
    };
    // The chain is symmetric, so a step back is a step forward.
    const auto step = [&](std::span<float> chances) {
        for (float& chance : chances)
            chance = float((1 - redraw) * chance + redraw / double(states));
    };
    std::vector<float> belief(states, 1);
    std::vector<float> future(likelihoods.size());
    for (std::size_t end = likelihoods.size(); end > 0; end -= states) {
        std::ranges::copy(belief, &future[end - states]);
        weigh(belief, likelihoods.subspan(end - states, states));
        step(belief);
    }
    std::ranges::fill(belief, 1);
    for (std::size_t first = 0; first < likelihoods.size(); first += states) {
        const std::span<float> own = likelihoods.subspan(first, states);
        weigh(own, belief);
        std::ranges::copy(own, belief.begin());
        step(belief);
        weigh(own, std::span(future).subspan(first, states));
    }
}

} // namespace wayglass
