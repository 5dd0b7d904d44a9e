#pragma once

#include "core/analysis/link/link_settings.h"
#include "core/learn/matching.h"

namespace wayglass {

struct LinkedPair {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    /// A probability under the self-trained method, and a similarity under the others.
    double confidence = 0;
};

struct Linking {
    LinkMethod method = LinkMethod::Learned;
    /// By person of the first side, best first.
    Options candidates;
    /// One to one, by falling confidence, whatever the threshold.
    std::vector<LinkedPair> pairs;
    /// How many of the first pairs reach the threshold.
    std::size_t accepted = 0;
};

Linking linkSides(const Sides& sides, LinkMethod method, const LinkSettings& settings, const Progress& progress);

} // namespace wayglass
