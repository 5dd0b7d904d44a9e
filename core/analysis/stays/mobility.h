#pragma once

#include "core/analysis/movement/movement.h"

namespace wayglass {

struct Mobility {
    std::int64_t places = 0;
    double gyrationMetres = notANumber;
    double entropyBits = notANumber;
};

/// Both measures weigh a place by the time spent there, or by its visits where they have no duration.
Mobility measureMobility(const Movement& movement, std::span<const Visit> visits);

} // namespace wayglass
