#pragma once

#include <array>
#include <cmath>
#include <limits>

namespace wayglass {

inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr double equatorMetres = 40'075'016.686;

/// Of latitude, on the mean sphere.
inline constexpr double metresPerDegree = 111'195.080'233'532'9;

/// WGS84 degrees.
struct LatLon {
    double lat = notANumber;
    double lon = notANumber;

    bool isKnown() const { return !std::isnan(lat) && !std::isnan(lon); }

    friend bool operator==(LatLon, LatLon) = default;
};

struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }

    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }

    friend bool operator==(Point, Point) = default;
};

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(Point a) {
    return std::sqrt(dot(a, a));
}

double distanceToSegment(Point point, Point from, Point to);

/// Great-circle distance on the mean sphere.
double distanceMetres(LatLon a, LatLon b);

/// Metres from the middle of the mean sphere, where nearby positions are as far apart as on the ground.
std::array<double, 3> toEarthCentred(LatLon position);

/// Web Mercator as the unit square, with y growing southward.
Point toMercator(LatLon position);
LatLon fromMercator(Point point);

/// Metres east and north of an origin. True to scale over a city, also across 180°.
class LocalPlane {
public:
    explicit LocalPlane(LatLon origin = {0, 0});
    Point toMetres(LatLon position) const;
    LatLon toLatLon(Point metres) const;

private:
    LatLon m_origin;
    double m_metresPerLongitude;
};

/// The weighted mean of nearby positions, also across 180°.
class MeanPosition {
public:
    void add(LatLon position, double weight = 1);
    LatLon value() const;

private:
    LatLon m_first;
    Point m_sum;
    double m_weight = 0;
};

} // namespace wayglass
