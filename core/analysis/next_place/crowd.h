#pragma once

#include "core/analysis/next_place/predictor.h"

namespace wayglass {

/// Where people go in the stops that are learnt from. Whoever asks is left out of the answer, so that a stop looks the
/// same to the model whether it is learnt from or predicted.
class Crowd {
public:
    explicit Crowd(const Histories& histories);

    static constexpr std::size_t answers = 6;

    /// Other people's visits to a place: in all, from the current place, at this time of day and of the week, and those
    /// of the people who share the person's main place, in all and from the current place.
    std::array<float, answers> about(Code person, Code current, Second wall, Code site) const;

    /// The places that most often follow one.
    std::span<const Code> after(Code current) const { return m_followers[current]; }

private:
    struct Counts;

    std::shared_ptr<const Counts> m_counts;
    Ragged<Code> m_followers;
};

} // namespace wayglass
