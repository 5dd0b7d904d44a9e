#pragma once

#include "core/analysis/link/trails.h"

namespace wayglass {

/// k-BCT, after Chen et al. (2010): the sum, over one trail's points, of exp(−distance to the other's nearest point).
/// Points are the centres of cells.
class ConnectedTrails {
public:
    ConnectedTrails(const Sides& sides, double cellMetres, double unitMetres, const Progress& progress);

    /// Divided by the number of points of `a`, so that it is at most 1 for everybody.
    double similarity(std::size_t a, std::size_t b) const;

private:
    /// In space, from the Earth's centre, in units of distance. A trail's points are in order of z.
    struct Spot {
        double z;
        double x;
        double y;
        double share;
    };

    std::array<Ragged<Spot>, 2> m_spots;
};

} // namespace wayglass
