#pragma once

#include "core/analysis/behaviour/behaviour_settings.h"
#include "core/analysis/movement/movement.h"

namespace wayglass {

/// The partners, or the places, of each person who has enough of them, in order of time.
struct Streams {
    QStringList people;
    /// Positions in `partners`.
    Ragged<Code> events;
    QStringList partners;
    bool arePlaces = false;
    /// People with some events, but too few.
    qint64 leftOut = 0;
    /// The places, if they were found in tracks.
    std::vector<Site> trackSites;
};

/// Throws Error if fewer than two people have enough events.
Streams readStreams(const Inputs& inputs, const BehaviourSettings& settings, const Progress& progress);

} // namespace wayglass
