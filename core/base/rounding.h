#pragma once

#include <cmath>

namespace wayglass {

/// To so many parts of a unit, and never to minus zero.
inline double rounded(double value, double parts) {
    return std::round(value * parts) / parts + 0.0;
}

} // namespace wayglass
