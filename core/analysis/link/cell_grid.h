#pragma once

#include "core/base/geo.h"

#include <algorithm>
#include <cstdint>
#include <numbers>

namespace wayglass {

/// Nearly square cells over the whole globe: rows of equal height, with fewer columns toward the poles.
class CellGrid {
public:
    using Cell = std::uint64_t;

    explicit CellGrid(double sideMetres) : m_rows(std::max(1.0, std::round(equatorMetres / 2 / sideMetres))) {}

    Cell cellAt(LatLon position) const {
        const double row = std::clamp(std::floor((position.lat + 90) / 180 * m_rows), 0.0, m_rows - 1);
        const double turns = (position.lon + 180) / 360;
        return Cell(row) << 32 | Cell((turns - std::floor(turns)) * columnsIn(row));
    }

    LatLon centreOf(Cell cell) const {
        const auto row = double(cell >> 32);
        return {(row + 0.5) / m_rows * 180 - 90, (double(cell & UINT32_MAX) + 0.5) / columnsIn(row) * 360 - 180};
    }

    double columnsIn(double row) const {
        return std::max(1.0, std::round(2 * m_rows * std::sin((row + 0.5) / m_rows * std::numbers::pi)));
    }

private:
    double m_rows;
};

} // namespace wayglass
