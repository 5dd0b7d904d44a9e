#pragma once

#include "core/analysis/travel_mode/travel_mode_schema.h"
#include "core/views/view_input.h"
#include <ranges>

namespace wayglass {

/// The actual and the predicted mode of the chosen cell of the matrix. Legs of other tracks are in no cell.
std::optional<std::pair<TravelMode, TravelMode>> chosenModes(const ViewInput& input);

/// The legs of the selected people that reach into the selected times and area, and are in the chosen cell.
Table chosenLegs(const ViewInput& input);
Table pathsOfChosenLegs(const ViewInput& input);
/// Both of those.
std::vector<Table> modeMapNumbers(const ViewInput& input);
/// The matrix of the selected legs, for a result whose legs are those that were tested.
std::vector<Table> selectedConfusionNumbers(const ViewInput& input);

/// The rows of one leg in a table of paths.
std::ranges::iota_view<Row, Row> verticesOfLeg(const Table& paths, std::int64_t leg);

} // namespace wayglass
