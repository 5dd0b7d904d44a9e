#pragma once

#include "core/analysis/travel_mode/legs.h"
#include "core/learn/tree_model.h"

namespace wayglass {

/// What the fixes say of each leg.
struct LegTraits {
    /// Of the motion of the leg and of those before and after it.
    Features motion;
    /// The squares of the ground that it passes through, and those in which it stands, starts or ends.
    Ragged<std::uint64_t> cells;
    std::vector<double> metres;
};

LegTraits describeLegs(const std::vector<TravelLeg>& legs, const Table& tracks, const Progress& progress);

/// Which modes the ground has seen: rails, bus stops and motorways show in other people's legs.
class ModeMap {
public:
    /// From the labelled legs that `isLearnt` picks.
    ModeMap(const std::vector<TravelLeg>& legs, const LegTraits& traits,
            const std::function<bool(const TravelLeg&)>& isLearnt);

    /// Adds a row of a leg's motion and ground. The legs of `person` are left out of the latter.
    void appendRow(const LegTraits& traits, std::size_t leg, Code person, Features& features) const;

private:
    /// By cell, then person.
    std::vector<std::tuple<std::uint64_t, Code, TravelMode>> m_uses;
};

} // namespace wayglass
