#pragma once

#include "core/analysis/movement/movement.h"
#include "core/analysis/movement/travel_modes.h"

namespace wayglass {

/// A visit, with consecutive ones to the same place taken as one.
struct Stop {
    Second start = 0;
    Second end = 0;
    Code site = 0;
    /// What the place is to this person.
    Code category = 0;
    /// How they came.
    TravelMode mode = TravelMode::Unknown;
};

/// Everybody's stops. The first four fifths of each person's are learnt from, and the rest are predicted.
struct Histories {
    Period period;
    QStringList people;
    std::vector<Site> sites;
    QStringList categories;
    Ragged<Stop> stops;

    std::span<const Stop> learnt(std::size_t person) const {
        return stops[person].first((4 * stops[person].size() + 4) / 5);
    }
};

Histories traceHistories(const Inputs& inputs, const CleaningSettings& cleaning, const PlaceSettings& gathering,
                         const Progress& progress);

/// For want of a label: by speed, or where there is no time on the way, by distance.
TravelMode guessMode(const Histories& histories, const Stop& from, const Stop& to);

/// The table `visits`, from which `historiesOf` makes the histories again with the table `places`.
Table visitsTable(const Histories& histories);
Table historyPlacesTable(const Histories& histories);
Histories historiesOf(const Entry& result);

} // namespace wayglass
