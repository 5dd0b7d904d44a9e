#pragma once

#include "core/analysis/trips/distances.h"
#include "core/analysis/trips/route_settings.h"
#include "core/learn/grid_index.h"

namespace wayglass {

/// Measures curves, which must outlive it, under one of the four distances.
class CurveMetric {
public:
    CurveMetric(std::span<const Curve> curves, RouteMethod method);

    /// Appends the candidates within `limit` of the object.
    void appendWithin(std::uint32_t object, std::span<const std::uint32_t> candidates, float limit,
                      std::vector<Neighbour>& found) const;

private:
    friend class CurveSearch;

    float scalarDistance(std::uint32_t a, std::uint32_t b, float limit) const;
    /// Two curves within a distance d have anchors within `anchorReach()` × d of each other on every axis.
    void appendAnchors(std::uint32_t object, std::vector<GridIndex::Entry>& anchors) const;
    double anchorReach() const;

    std::span<const Curve> m_curves;
    RouteMethod m_method;
    std::vector<Extrema> m_extrema;
    /// West, south, east, north. No side moves by more than the Hausdorff distance.
    std::vector<std::array<float, 4>> m_boxes;
};

/// Finds exactly the neighbours that measuring all pairs would, by looking only in nearby grid cells.
class CurveSearch {
public:
    CurveSearch(const CurveMetric& metric, float limit);
    void appendNeighbours(std::uint32_t object, std::vector<Neighbour>& found) const;

private:
    static std::vector<GridIndex::Entry> anchorsOfAll(const CurveMetric& metric);

    const CurveMetric& m_metric;
    float m_limit;
    GridIndex m_index;
};

} // namespace wayglass
