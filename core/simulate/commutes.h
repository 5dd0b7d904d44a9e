#pragma once

#include "core/simulate/simulation.h"

namespace wayglass {

/// Writes commutes.csv: GPS tracks, with travel modes, of a few of the campus's staff who live in the town around it.
void writeCommutes(const Simulation& simulation, const QString& folder);

} // namespace wayglass
