#pragma once

#include "app/cli/call.h"
#include "core/simulate/simulation.h"

namespace wayglass {

/// Declares the options that size a simulation, and parses the call, for `simulate` and `demo`.
Simulation parseSimulation(Call& call);

} // namespace wayglass
