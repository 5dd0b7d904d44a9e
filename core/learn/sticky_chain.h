#pragma once

#include <span>

namespace wayglass {

/// Forward-backward over a hidden chain that, at each step, draws its state anew with the chance `redraw`. Takes each
/// step's positive likelihoods, `states` at a time, and leaves the states' chances given all steps.
void smoothOverTime(std::span<float> likelihoods, std::size_t states, double redraw);

} // namespace wayglass
