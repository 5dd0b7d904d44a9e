#include "core/analysis/trips/curve_search.h"

namespace wayglass {

namespace {

/// The paper searches 5 × 5 cells around a trip's middle, which is all that keeps equation 11 from joining distant
/// trips. Here that reach is part of the distance, so that index and brute force agree.
constexpr double extremaCellsOfReach = 2.5;

Point pointOf(const Curve& curve, int point) {
    return {curve.x[point], curve.y[point]};
}

} // namespace

CurveMetric::CurveMetric(std::span<const Curve> curves, RouteMethod method) : m_curves(curves), m_method(method) {
    if (method == RouteMethod::FrechetExtrema)
        m_extrema = {curves.begin(), curves.end()};
    if (method == RouteMethod::Hausdorff)
        for (const Curve& curve : curves)
            m_boxes.push_back({std::ranges::min(curve.x), std::ranges::min(curve.y), std::ranges::max(curve.x),
                               std::ranges::max(curve.y)});
}

float CurveMetric::scalarDistance(std::uint32_t a, std::uint32_t b, float limit) const {
    const Curve& one = m_curves[a];
    const Curve& other = m_curves[b];
    const double later = std::abs(one.t[0] - other.t[0]);
    if (m_method == RouteMethod::Segment)
        return float(segmentDistance(pointOf(one, 0), pointOf(one, curvePoints - 1), pointOf(other, 0),
                                     pointOf(other, curvePoints - 1)) +
                     later);
    const double apart = length(pointOf(one, curvePoints / 2) - pointOf(other, curvePoints / 2)) / extremaCellsOfReach;
    if (const auto least = float(apart + later); least > limit)
        return least;
    return float(std::max(apart, extremaDistance(m_extrema[a], m_extrema[b])) + later);
}

void CurveMetric::appendWithin(std::uint32_t object, std::span<const std::uint32_t> candidates, float limit,
                               std::vector<Neighbour>& found) const {
    if (m_method == RouteMethod::Hausdorff) {
        std::vector<std::uint32_t> near;
        std::ranges::copy_if(candidates, std::back_inserter(near), [&](std::uint32_t candidate) {
            return std::ranges::equal(m_boxes[object], m_boxes[candidate],
                                      [&](float a, float b) { return std::abs(a - b) <= limit * 1.001F; });
        });
        return appendWithinHausdorff(m_curves[object], m_curves, near, limit, found);
    }
    if (m_method != RouteMethod::Segment && m_method != RouteMethod::FrechetExtrema)
        return appendWithinFrechet(m_curves[object], m_curves, candidates, limit, found);
    for (const std::uint32_t candidate : candidates)
        if (const float distance = candidate == object ? 0 : scalarDistance(object, candidate, limit);
            distance <= limit)
            found.emplace_back(candidate, distance);
}

void CurveMetric::appendAnchors(std::uint32_t object, std::vector<GridIndex::Entry>& anchors) const {
    const Curve& curve = m_curves[object];
    // The cells are as wide as the reach on the ground; time is stretched so that its own reach fills them too.
    const double time = curve.t[0] * anchorReach();
    const auto anchorAt = [&](int point) { anchors.emplace_back(curve.x[point], curve.y[point], time, object); };
    if (m_method == RouteMethod::Hausdorff)
        anchors.emplace_back(m_boxes[object][0], m_boxes[object][1], time, object);
    else
        anchorAt(m_method == RouteMethod::FrechetExtrema ? curvePoints / 2 : 0);
    if (m_method == RouteMethod::Segment)
        anchorAt(curvePoints - 1);
}

double CurveMetric::anchorReach() const {
    // The perpendicular distance is at least 2(√2 − 1) of the larger offset, so some two ends are within 1.21 × d.
    return m_method == RouteMethod::Segment ? 1.21 : m_method == RouteMethod::FrechetExtrema ? extremaCellsOfReach : 1;
}

CurveSearch::CurveSearch(const CurveMetric& metric, float limit)
    : m_metric(metric), m_limit(limit), m_index(anchorsOfAll(metric), limit * metric.anchorReach()) {}

std::vector<GridIndex::Entry> CurveSearch::anchorsOfAll(const CurveMetric& metric) {
    std::vector<GridIndex::Entry> anchors;
    for (std::uint32_t object = 0; object < metric.m_curves.size(); ++object)
        metric.appendAnchors(object, anchors);
    return anchors;
}

void CurveSearch::appendNeighbours(std::uint32_t object, std::vector<Neighbour>& found) const {
    thread_local std::vector<GridIndex::Entry> anchors;
    thread_local std::vector<std::uint32_t> candidates;
    anchors.clear();
    candidates.clear();
    m_metric.appendAnchors(object, anchors);
    for (const GridIndex::Entry& anchor : anchors)
        m_index.appendNear(anchor, candidates);
    if (anchors.size() > 1)
        sortUnique(candidates);
    m_metric.appendWithin(object, candidates, m_limit, found);
}

} // namespace wayglass
