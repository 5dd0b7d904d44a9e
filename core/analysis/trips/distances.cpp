#include "core/analysis/trips/distances.h"

#include <algorithm>
#include <tuple>

namespace wayglass {

double segmentDistance(Point aFrom, Point aTo, Point bFrom, Point bTo) {
    // Segments of equal length are ordered by position, so that the distance is symmetric.
    const auto rank = [](Point from, Point to) { return std::tuple(length(to - from), from.x, from.y, to.x, to.y); };
    if (rank(aFrom, aTo) < rank(bFrom, bTo))
        return segmentDistance(bFrom, bTo, aFrom, aTo);
    const double span = length(aTo - aFrom);
    if (span == 0)
        return length(bFrom - aFrom);
    const Point along = (aTo - aFrom) * (1 / span);
    const double first = std::abs(cross(along, bFrom - aFrom));
    const double second = std::abs(cross(along, bTo - aFrom));
    const double perpendicular = first + second == 0 ? 0 : (first * first + second * second) / (first + second);
    const auto toNearerEnd = [&](Point point) {
        const double projected = dot(along, point - aFrom);
        return std::min(std::abs(projected), std::abs(span - projected));
    };
    const Point shorter = bTo - bFrom;
    const double angular = dot(along, shorter) >= 0 ? std::abs(cross(along, shorter)) : length(shorter);
    return perpendicular + std::min(toNearerEnd(bFrom), toNearerEnd(bTo)) + angular;
}

double frechetDistance(std::span<const Point> a, std::span<const Point> b) {
    constexpr double none = std::numeric_limits<double>::infinity();
    thread_local std::vector<double> row;
    row.assign(b.size(), none);
    for (const Point& point : a) {
        double diagonal = &point == a.data() ? 0 : none;
        double left = none;
        for (std::size_t index = 0; index < b.size(); ++index) {
            left = std::max(std::min({diagonal, row[index], left}), length(point - b[index]));
            diagonal = std::exchange(row[index], left);
        }
    }
    return row.back();
}

Extrema::Extrema(const Curve& curve) {
    for (int point = 0; point < curvePoints; ++point) {
        const float y = curve.y[point];
        const bool isFirst = point == 0;
        const bool isLast = point + 1 == curvePoints;
        if ((isFirst || y > curve.y[point - 1]) && (isLast || y >= curve.y[point + 1]))
            peaks.emplace_back(curve.x[point], y);
        if ((isFirst || y <= curve.y[point - 1]) && (isLast || y < curve.y[point + 1]))
            troughs.emplace_back(curve.x[point], y);
    }
}

double extremaDistance(const Extrema& a, const Extrema& b) {
    return std::abs(frechetDistance(a.peaks, b.peaks) - frechetDistance(a.troughs, b.troughs));
}

} // namespace wayglass
