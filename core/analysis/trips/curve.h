#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace wayglass {

inline constexpr int curvePoints = 16;

/// A trip at even steps along its path. Time of day is scaled to metres, so that the distance between two points is
/// their distance on the ground plus their difference in `t`.
struct Curve {
    std::array<float, curvePoints> x;
    std::array<float, curvePoints> y;
    std::array<float, curvePoints> t;
};

struct Neighbour {
    std::uint32_t object;
    float distance;
};

/// Appends the candidates whose discrete Fréchet distance from `query` is at most `limit`. Vectorised across
/// candidates, for the processor it runs on, and pruned by the distance of their ends; the values are exact.
void appendWithinFrechet(const Curve& query, std::span<const Curve> curves, std::span<const std::uint32_t> candidates,
                         float limit, std::vector<Neighbour>& found);

/// The same under the Hausdorff distance, without the pruning.
void appendWithinHausdorff(const Curve& query, std::span<const Curve> curves, std::span<const std::uint32_t> candidates,
                           float limit, std::vector<Neighbour>& found);

} // namespace wayglass
