#pragma once

#include "core/base/geo.h"

#include <span>
#include <vector>

namespace wayglass {

/// A polygon on the map, by the even-odd rule. Points are in Web Mercator's unit square, on any copy of the world.
class Area {
public:
    enum class Overlap { Outside, Border, Inside };

    /// Each edge goes the short way round the globe.
    explicit Area(std::span<const LatLon> outline);

    bool contains(Point point) const;
    /// May say Border of a box that only comes near it.
    Overlap overlap(Point least, Point most) const;

    const std::vector<Point>& outline() const { return m_outline; }

private:
    std::size_t bandAt(double y) const;

    std::vector<Point> m_outline;
    Point m_least{INFINITY, INFINITY};
    Point m_most{-INFINITY, -INFINITY};
    /// The edges that reach into each horizontal band, so that a test meets only a few.
    std::vector<std::vector<std::pair<Point, Point>>> m_bands;
};

} // namespace wayglass
