#pragma once

#include "core/base/geo.h"
#include "core/base/progress.h"

#include <cstdint>
#include <span>
#include <vector>

namespace wayglass {

struct Edge {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    double weight = 1;
};

/// Leiden communities by modularity (Traag, Waltman and van Eck 2019). Above 1, `resolution` gives smaller ones.
std::vector<int> findCommunities(std::size_t nodes, std::span<const Edge> edges, double resolution, unsigned seed);

std::vector<int> findComponents(std::size_t nodes, std::span<const Edge> edges);

/// The nodes along the shortest path between the ends of each of `wanted`; none where there is no path.
std::vector<std::vector<int>> findShortestPaths(std::size_t nodes, std::span<const Edge> edges,
                                                std::span<const Edge> wanted, const Progress& progress);

/// Positions by a force model (Fruchterman and Reingold 1991), on no particular scale.
std::vector<Point> placeByForces(std::size_t nodes, std::span<const Edge> edges, const Progress& progress);

} // namespace wayglass
