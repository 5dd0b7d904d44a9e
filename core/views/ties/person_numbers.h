#pragma once

#include "core/views/ties/tie_result.h"

namespace wayglass {

// The views of a selected person or pair. Those that cannot show a crowd throw UsageError for one.

/// The person's rows of `weeks`.
std::vector<Table> trendNumbers(const ViewInput& input);

/// The pair's rows of `visits`, and those of `encounters` that have a time.
std::vector<Table> pairTimelineNumbers(const ViewInput& input);

inline const struct SimilarityMeasures : TableSchema {
    using TableSchema::TableSchema;
    TextField measure{this, "measure"};
    RealField similarity{this, "similarity"};
} similarityMeasures{"similarity", Grain::PerPerson};

/// LCSS, shortest time, one-way distance and bounding rectangle, in that order.
std::vector<Table> pairSimilarityNumbers(const ViewInput& input);

/// The places with a position that the selected people went to, most encounters first.
inline const struct EncounterPlaces : PlacesTable {
    using PlacesTable::PlacesTable;
    IntegerField encounters{this, "encounters"};
    /// Who met there, or without an encounter who went there.
    HeadCountField people{this, "people"};
} encounterPlaces{"places", Grain::AggregateOfSelection};

std::vector<Table> encounterMapNumbers(const ViewInput& input);

} // namespace wayglass
