#pragma once

#include "core/analysis/trips/curve.h"
#include "core/base/dice.h"

namespace wayglass {

// The distances as their definitions give them, for the fast kernels to be checked and timed against.

float plainFrechet(const Curve& a, const Curve& b);
float plainHausdorff(const Curve& a, const Curve& b);

/// Trips that wander between a few hubs, so that some are close and most are not.
std::vector<Curve> randomCurves(int count, int hubs, Dice dice);

} // namespace wayglass
