#pragma once

#include "core/analysis/movement/travel_modes.h"
#include "core/base/ragged.h"
#include "core/model/entry.h"

namespace wayglass {

/// The legs of a result of travel mode, by person.
class LearntModes {
public:
    /// Knows of no leg.
    LearntModes() = default;
    /// Throws Error if the result has no leg of any of these people.
    LearntModes(const Entry& result, const QStringList& people);

    /// The mode in which most of the way between two times was covered.
    TravelMode between(std::size_t person, Instant from, Instant to) const;

private:
    struct Leg {
        Instant start = 0;
        Instant end = 0;
        double metres = 0;
        TravelMode mode = TravelMode::Unknown;
    };

    /// In order of time.
    Ragged<Leg> m_legs;
};

} // namespace wayglass
