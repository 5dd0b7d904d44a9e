#pragma once

#include "core/analysis/movement/movement.h"
#include "core/analysis/movement/travel_modes.h"

namespace wayglass {

/// Consecutive rows of one person's track that were travelled in one way.
struct TravelLeg {
    Code person = 0;
    Row begin = 0;
    Row end = 0;
    TravelMode mode = TravelMode::Unknown;
};

/// The runs of fixes with one of the five modes as their label. A leg that stands under several people is left out of
/// all but the first, since it would otherwise be learnt from while it is held out; `copies` counts those.
std::vector<TravelLeg> labelledLegs(const Table& tracks, std::int64_t& copies, const Progress& progress);

/// Without labels: the movement between stays, cut where walking starts or ends (Zheng and others 2008).
std::vector<TravelLeg> cutIntoLegs(const Entry& tracks, const CleaningSettings& cleaning, const Progress& progress);

/// Whether a leg starts where the one before ends.
bool follows(const TravelLeg& earlier, const TravelLeg& later, const Table& tracks);

} // namespace wayglass
