#pragma once

#include <cstdint>
#include <vector>

namespace wayglass {

/// Of n objects, the i-th merge makes cluster n + i.
struct Merge {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    double similarity = 0;
};

/// Average-linkage clustering of a square matrix, in cubic time: for a few hundred objects.
std::vector<Merge> mergeByAverage(std::vector<std::vector<double>> similarities);

/// Each object's cluster, from 0, once all but so many are merged.
std::vector<int> cutHierarchy(const std::vector<Merge>& merges, std::size_t clusters);

} // namespace wayglass
