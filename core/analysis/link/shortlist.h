#pragma once

#include "core/analysis/link/profiles.h"
#include "core/learn/matching.h"

namespace wayglass {

/// For people of `side`, the `count` of the other side with the greatest sum of cosines over the aspects of place.
/// Only every `stride`-th person is searched for.
///
/// It reads an inverted index, and the work for a person does not grow with the number of people: of a term that very
/// many have, only those are read for whom it weighs most.
Options searchOtherSide(std::span<const Profiles> profiles, int side, std::size_t count, std::size_t stride,
                        const Progress& progress);

/// Each person's options from both, in order of the other person. The first's score stands.
Options unionOf(const Options& first, const Options& second);

/// By person of the first side: the pairs in which either is among the other's `count` best. Scores are as searched.
Options shortlistPairs(std::span<const Profiles> profiles, std::size_t count, const Progress& progress);

} // namespace wayglass
