#pragma once

#include "core/base/ragged.h"

namespace wayglass {

/// An object of the second set that one of the first may be paired with.
struct Option {
    std::uint32_t other = 0;
    double score = 0;
};

/// By object of the first set.
using Options = Ragged<Option>;

inline constexpr std::uint32_t unpaired = UINT32_MAX;

/// Keeps the `count` best options, best first.
void keepBest(std::vector<Option>& options, std::size_t count);

/// For each object its partner or `unpaired`, one to one, so that the sum of scores is greatest. Scores are at most 1,
/// and the sum is within `assignmentTolerance` a pair of the best. Bertsekas's auction.
std::vector<std::uint32_t> assignPairs(const Options& options, std::size_t others, const Progress& progress);
inline constexpr double assignmentTolerance = 1e-4;

/// Turns each score from a log likelihood ratio into the probability that the two are a pair, given that an object has
/// one partner at most. How many have one is estimated along the way, and returned.
double inferPairs(Options& options, std::size_t others, const Progress& progress);

} // namespace wayglass
