#include "core/base/area.h"

#include <algorithm>

namespace wayglass {

namespace {

bool crossesBox(Point from, Point to, Point least, Point most) {
    const Point along = to - from;
    const Point half = (most - least) * 0.5;
    return std::max(from.x, to.x) >= least.x && std::min(from.x, to.x) <= most.x && std::max(from.y, to.y) >= least.y &&
           std::min(from.y, to.y) <= most.y &&
           std::abs(cross(along, least + half - from)) <= std::abs(along.x) * half.y + std::abs(along.y) * half.x;
}

} // namespace

Area::Area(std::span<const LatLon> outline) : m_bands(std::clamp<std::size_t>(outline.size(), 1, 256)) {
    for (const LatLon corner : outline) {
        Point point = toMercator(corner);
        point.x -= m_outline.empty() ? 0 : std::round(point.x - m_outline.back().x);
        m_outline.push_back(point);
        m_least = {std::min(m_least.x, point.x), std::min(m_least.y, point.y)};
        m_most = {std::max(m_most.x, point.x), std::max(m_most.y, point.y)};
    }
    for (std::size_t corner = 0; corner < m_outline.size(); ++corner) {
        const Point from = m_outline[corner];
        const Point to = m_outline[(corner + 1) % m_outline.size()];
        for (std::size_t band = bandAt(std::min(from.y, to.y)); band <= bandAt(std::max(from.y, to.y)); ++band)
            m_bands[band].emplace_back(from, to);
    }
}

std::size_t Area::bandAt(double y) const {
    const auto bands = double(m_bands.size());
    return std::size_t(std::clamp((y - m_least.y) * bands / (m_most.y - m_least.y + 1e-15), 0.0, bands - 1));
}

bool Area::contains(Point point) const {
    if (!(point.y >= m_least.y && point.y <= m_most.y))
        return false;
    if (point.x < m_least.x || point.x > m_most.x)
        point.x -= std::floor(point.x - m_least.x);
    bool isInside = false;
    for (const auto& [from, to] : m_bands[bandAt(point.y)])
        if ((from.y > point.y) != (to.y > point.y))
            isInside ^= (cross(to - from, point - from) > 0) == (to.y > from.y);
    return isInside;
}

Area::Overlap Area::overlap(Point least, Point most) const {
    if (most.y < m_least.y || least.y > m_most.y)
        return Overlap::Outside;
    // The first copy of the box that does not lie wholly west of the area.
    const double turns = std::floor(most.x - m_least.x);
    if (least.x - turns + 1 <= m_most.x)
        return Overlap::Border;
    for (std::size_t band = bandAt(least.y); band <= bandAt(most.y); ++band)
        for (const auto& [from, to] : m_bands[band])
            if (crossesBox(from, to, least - Point{turns, 0}, most - Point{turns, 0}))
                return Overlap::Border;
    return contains(least) ? Overlap::Inside : Overlap::Outside;
}

} // namespace wayglass
