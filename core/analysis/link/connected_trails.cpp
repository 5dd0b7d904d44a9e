#include "core/analysis/link/connected_trails.h"

#include "core/analysis/link/cell_grid.h"

#include <map>

namespace wayglass {

ConnectedTrails::ConnectedTrails(const Sides& sides, double cellMetres, double unitMetres, const Progress& progress) {
    const CellGrid grid(cellMetres);
    constexpr double radians = std::numbers::pi / 180;
    const double radius = distanceMetres({0, 0}, {1, 0}) / radians / unitMetres;
    for (const int side : {0, 1})
        m_spots[side] = buildLists<Spot>(sides[side].size(), 16, progress.part(side / 2.0, (side + 1) / 2.0), [&] {
            return [&](std::size_t person, std::vector<Spot>& spots) {
                // Cells sort by row, and so by z.
                std::map<CellGrid::Cell, double> counts;
                for (const Sighting& sighting : sides[side][person])
                    ++counts[grid.cellAt(sighting.position)];
                for (const auto& [cell, count] : counts) {
                    const auto [lat, lon] = grid.centreOf(cell);
                    const double ring = radius * std::cos(lat * radians);
                    spots.emplace_back(radius * std::sin(lat * radians), ring * std::cos(lon * radians),
                                       ring * std::sin(lon * radians), count / double(sides[side][person].size()));
                }
            };
        });
}

double ConnectedTrails::similarity(std::size_t a, std::size_t b) const {
    // A point farther than this would add less than a ten-thousandth of its share.
    constexpr double reachSquared = 10 * 10;
    const std::span<const Spot> others = m_spots[1][b];
    double sum = 0;
    std::size_t level = 0;
    for (const Spot& own : m_spots[0][a]) {
        while (level < others.size() && others[level].z < own.z)
            ++level;
        double nearest = reachSquared;
        const auto mayBeNearer = [&](const Spot& other) {
            const double rise = (other.z - own.z) * (other.z - own.z);
            nearest =
                std::min(nearest, rise + (other.x - own.x) * (other.x - own.x) + (other.y - own.y) * (other.y - own.y));
            return rise < nearest;
        };
        for (std::size_t up = level; up < others.size() && mayBeNearer(others[up]);)
            ++up;
        for (std::size_t down = level; down > 0 && mayBeNearer(others[down - 1]);)
            --down;
        if (nearest < reachSquared)
            sum += own.share * std::exp(-std::sqrt(nearest));
    }
    return sum;
}

} // namespace wayglass
