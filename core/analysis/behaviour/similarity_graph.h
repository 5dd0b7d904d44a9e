#pragma once

#include "core/analysis/behaviour/profiles.h"
#include "core/learn/spectral.h"

namespace wayglass {

struct SimilarPerson {
    float divergence = 0;
    Code person = noCode;

    auto operator<=>(const SimilarPerson&) const = default;
};

/// Each person's `count` nearest others, nearest first. Exact for few people; for many, the best that a forest of
/// random splits brings together, in time that grows as n log n.
Ragged<SimilarPerson> findSimilar(const HabitProfiles& profiles, std::size_t count, unsigned seed,
                                  const Progress& progress);

/// Links people to their nearest, and to as many at random, by a Gaussian that widens where people are sparse
/// (Zelnik-Manor and Perona 2004). With the nearest alone, any crack within a habit would count as much as the gulf
/// between two habits.
/// The profiles must differ; `weights` says how many people each stands for.
Affinity similarityGraph(const HabitProfiles& profiles, std::span<const double> weights, int neighbours, unsigned seed,
                         const Progress& progress);

} // namespace wayglass
