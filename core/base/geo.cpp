#include "core/base/geo.h"

#include <algorithm>
#include <numbers>

namespace wayglass {

namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;
constexpr double earthRadiusMetres = metresPerDegree / radiansPerDegree;
constexpr double highestMercatorLatitude = 85.05112878;

double wrapLongitude(double degrees) {
    return std::abs(degrees) <= 180 ? degrees : std::remainder(degrees, 360);
}

} // namespace

double distanceToSegment(Point point, Point from, Point to) {
    const Point leg = to - from;
    const double along = dot(leg, leg) > 0 ? std::clamp(dot(point - from, leg) / dot(leg, leg), 0.0, 1.0) : 0;
    return length(point - (from + leg * along));
}

double distanceMetres(LatLon a, LatLon b) {
    const double north = std::sin((b.lat - a.lat) * radiansPerDegree / 2);
    const double east = std::sin((b.lon - a.lon) * radiansPerDegree / 2);
    const double haversine =
        north * north + std::cos(a.lat * radiansPerDegree) * std::cos(b.lat * radiansPerDegree) * east * east;
    return 2 * earthRadiusMetres * std::asin(std::sqrt(std::min(haversine, 1.0)));
}

std::array<double, 3> toEarthCentred(LatLon position) {
    const double fromAxis = earthRadiusMetres * std::cos(position.lat * radiansPerDegree);
    return {fromAxis * std::cos(position.lon * radiansPerDegree), fromAxis * std::sin(position.lon * radiansPerDegree),
            earthRadiusMetres * std::sin(position.lat * radiansPerDegree)};
}

Point toMercator(LatLon position) {
    const double sine =
        std::sin(std::clamp(position.lat, -highestMercatorLatitude, highestMercatorLatitude) * radiansPerDegree);
    return {position.lon / 360 + 0.5, 0.5 - std::log((1 + sine) / (1 - sine)) / (4 * std::numbers::pi)};
}

LatLon fromMercator(Point point) {
    return {std::atan(std::sinh((0.5 - point.y) * 2 * std::numbers::pi)) / radiansPerDegree,
            wrapLongitude((point.x - 0.5) * 360)};
}

LocalPlane::LocalPlane(LatLon origin)
    : m_origin(origin),
      m_metresPerLongitude(metresPerDegree * std::max(std::cos(origin.lat * radiansPerDegree), 1e-6)) {}

Point LocalPlane::toMetres(LatLon position) const {
    return {wrapLongitude(position.lon - m_origin.lon) * m_metresPerLongitude,
            (position.lat - m_origin.lat) * metresPerDegree};
}

LatLon LocalPlane::toLatLon(Point metres) const {
    return {m_origin.lat + metres.y / metresPerDegree, wrapLongitude(m_origin.lon + metres.x / m_metresPerLongitude)};
}

void MeanPosition::add(LatLon position, double weight) {
    if (!position.isKnown())
        return;
    if (!m_first.isKnown())
        m_first = position;
    m_sum = m_sum + Point{wrapLongitude(position.lon - m_first.lon), position.lat - m_first.lat} * weight;
    m_weight += weight;
}

LatLon MeanPosition::value() const {
    if (m_weight == 0)
        return {};
    return {m_first.lat + m_sum.y / m_weight, wrapLongitude(m_first.lon + m_sum.x / m_weight)};
}

} // namespace wayglass
