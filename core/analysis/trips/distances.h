#pragma once

#include "core/analysis/trips/curve.h"
#include "core/base/geo.h"

namespace wayglass {

/// Perpendicular plus parallel plus angular distance (Lee, Han and Whang 2007), with the shorter segment projected
/// on the longer.
double segmentDistance(Point aFrom, Point aTo, Point bFrom, Point bTo);

/// The discrete Fréchet distance (Eiter and Mannila 1994) between lines of any length.
double frechetDistance(std::span<const Point> a, std::span<const Point> b);

/// A curve's local northern and southern extremes, its ends included.
struct Extrema {
    explicit Extrema(const Curve& curve);
    std::vector<Point> peaks;
    std::vector<Point> troughs;
};

/// The campus paper's equation 11: how much the Fréchet distances of peaks and of troughs differ. It is no metric:
/// it is zero for any two parallel trips, however far apart.
double extremaDistance(const Extrema& a, const Extrema& b);

} // namespace wayglass
