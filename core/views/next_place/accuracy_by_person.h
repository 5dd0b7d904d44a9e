#pragma once

#include "core/analysis/next_place/next_place_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// For each method, the share of right first guesses at each percentile of people, from the best foreseen.
inline const struct AccuracyPercentiles : TableSchema {
    using TableSchema::TableSchema;
    EnumField<bool> isOfSelection{this, "among", {"everybody", "selected"}};
    NextPlaceMethodField method{this};
    IntegerField percentile{this, "percentile"};
    RealField top1{this, "top_1"};
} accuracyPercentiles{"by_person", Grain::Impersonal};

/// Among everybody, and then among the selected people if there are any.
std::vector<Table> foreseenByPersonNumbers(const ViewInput& input);

} // namespace wayglass
