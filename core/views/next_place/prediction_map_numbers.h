#pragma once

#include "core/analysis/places/places_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The places that predicted visits went to, the most visited first.
inline const struct TestedPlaces : PlacesTable {
    using PlacesTable::PlacesTable;
    HeadCountField people{this, "people"};
    IntegerField visits{this, "visits"};
    /// The visits for which it was the first guess.
    IntegerField foreseen{this, "foreseen"};
} testedPlaces{"tested_places", Grain::AggregateOfSelection};

/// The likeliest next places at one moment, the likeliest first.
inline const struct NextPlaceGuesses : PlacesTable {
    using PlacesTable::PlacesTable;
    PersonField person{this, "person"};
    IntegerField visit{this, "visit"};
    TimeField time{this, "time"};
    RealField probability{this, "probability"};
    EnumField<bool> isActual{this, "actual", {"no", "yes"}};
} nextPlaceGuesses{"guesses", Grain::PerPerson};

/// The guesses if one person is selected, or else the places of the selected predictions.
std::vector<Table> predictionMapNumbers(const ViewInput& input);

} // namespace wayglass
