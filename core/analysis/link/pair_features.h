#pragma once

#include "core/analysis/link/profiles.h"

namespace wayglass {

/// Describes any pair across two sides, which must outlive it, by numbers that do not depend on which is the first.
class PairFeatures {
public:
    PairFeatures(const Sides& sides, const Progress& progress);

    static std::size_t width();
    /// So many features at the front tell of habits; the rest tell of the calendar.
    static std::size_t widthOfHabits();

    std::span<const Profiles> profiles() const { return m_profiles; }

    /// The one aspect that is a place at an hour of the calendar.
    std::span<const Profiles> moments() const;

    void append(std::size_t a, std::size_t b, std::vector<float>& features) const;

    /// The mean cosine over the aspects of place, from one pair's features. It needs no training.
    static double plainLikeness(std::span<const float> features);

private:
    const Sides& m_sides;
    std::vector<Profiles> m_profiles;
    std::array<std::vector<float>, 2> m_logDays;
};

} // namespace wayglass
