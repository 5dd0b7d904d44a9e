#pragma once

#include "core/analysis/behaviour/chain.h"

namespace wayglass {

/// People as rows of numbers, with the distance that belongs to the representation.
class HabitProfiles {
public:
    /// Distributions are compared by symmetric Kullback-Leibler divergence, and must be positive.
    HabitProfiles(std::vector<float> values, std::size_t width, bool areDistributions);

    std::size_t size() const { return m_values.size() / m_width; }

    std::span<const float> values() const { return m_values; }

    std::span<const float> operator[](std::size_t person) const { return values().subspan(person * m_width, m_width); }

    /// The squared L2 distance or the divergence, from one of these to one of `others`.
    float divergence(std::size_t person, const HabitProfiles& others, std::size_t other) const;

    float divergence(std::size_t person, std::size_t other) const { return divergence(person, *this, other); }

    HabitProfiles subset(std::span<const Code> people) const;
    /// The mean of each group, none of which may be empty.
    HabitProfiles centres(const Ragged<Code>& groups) const;

private:
    std::vector<float> m_values;
    /// Empty unless they are distributions.
    std::vector<float> m_logarithms;
    std::size_t m_width;
};

HabitProfiles represent(std::span<const Chain> chains, const BehaviourSettings& settings, const Progress& progress);

} // namespace wayglass
