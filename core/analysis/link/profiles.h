#pragma once

#include "core/analysis/link/trails.h"

namespace wayglass {

/// One way to turn a trail into a bag of terms.
struct Aspect {
    enum class Of {
        Cell,
        /// Cells, counted once a record instead of once a day.
        Record,
        /// Cells where recording starts or stops, which on a track are the places stayed at.
        End,
        /// Moves from one cell to the next.
        Move,
        /// A cell at a time of day, with weekends apart.
        Hour,
        /// A cell in a stretch of the calendar.
        Date
    };

    Of of = Of::Cell;
    /// Zero for time alone.
    double cellMetres = 0;
    int stepHours = 0;
};

struct Term {
    std::uint32_t id = 0;
    /// (1 + log count) × inverse document frequency, scaled so that a person's weights have length 1.
    float weight = 0;
    /// Of the person's counts.
    float share = 0;
    /// The log of how many times more people there are than have this term.
    float rarity = 0;
};

/// Both sides under one aspect. Terms that only one side has are weighed and then dropped, as they cannot match.
struct Profiles {
    Aspect aspect;
    /// By side and person, in order of id.
    std::array<Ragged<Term>, 2> terms;
    std::size_t vocabulary = 0;
};

std::vector<Profiles> buildProfiles(const Sides& sides, std::span<const Aspect> aspects, const Progress& progress);

struct ProfileOverlap {
    float cosine = 0;
    int terms = 0;
    float rarity = 0;
    /// The greater of the two people's shares that lie in common terms.
    float contained = 0;
    /// How much likelier one's terms are under the other's habits than under everybody's: a mean log, both ways added.
    float surprise = 0;
};

ProfileOverlap overlapOf(const Profiles& profiles, std::size_t a, std::size_t b);

} // namespace wayglass
