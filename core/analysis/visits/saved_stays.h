#pragma once

#include "core/analysis/movement/movement.h"

namespace wayglass {

/// The stays of a saved result.
Movement movementOfStays(const Entry& result);

} // namespace wayglass
