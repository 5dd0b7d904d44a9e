#pragma once

#include "core/analysis/movement/movement.h"

namespace wayglass {

/// Gives each of a movement's stays a site, and numbers the sites from the one where most time was spent.
void findPlaces(const CleaningSettings& cleaning, const PlaceSettings& settings, Movement& movement,
                const Progress& progress);

} // namespace wayglass
