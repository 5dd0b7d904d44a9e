#pragma once

#include "core/analysis/next_place/next_place_schema.h"
#include "core/analysis/next_place/semantic.h"

namespace wayglass {

Analysis declareNextPlace();

std::vector<Choice> nextPlaceMethods();

/// A saved result, ready to predict again.
struct NextPlaceModel {
    /// The result must have its places under their stored names.
    NextPlaceModel(const Entry& result, const Progress& progress);
    Q_DISABLE_COPY_MOVE(NextPlaceModel)
    ~NextPlaceModel() = default;

    Histories histories;
    PatternSettings settings;
    std::shared_ptr<const Patterns> patterns;
    std::unique_ptr<Predictor> predictor;
};

} // namespace wayglass
