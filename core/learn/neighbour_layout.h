#pragma once

#include "core/base/geo.h"
#include "core/base/progress.h"

#include <cstdint>
#include <vector>

namespace wayglass {

struct Attraction {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    /// From 0 to 1.
    float strength = 1;
};

/// Moves points, which start within the unit square, so that those that attract each other lie close and the rest
/// apart. It descends UMAP's objective with negative sampling, so its time is linear in the attractions.
std::vector<Point> layOutNeighbours(std::vector<Point> points, const std::vector<Attraction>& attractions, int seed,
                                    const Progress& progress);

} // namespace wayglass
