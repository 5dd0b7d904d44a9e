#pragma once

#include "core/base/geo.h"

#include <QString>

#include <memory>
#include <optional>

class OGRCoordinateTransformation;
class QJsonArray;
class OGRSpatialReference;

namespace wayglass {

/// Turns declared coordinates into WGS84. Each thread needs its own.
class CoordinateSystem {
public:
    /// "WGS84" or nothing, "GCJ-02", "BD-09", or "EPSG:" and a code, or what `ofPlan` returns. Throws UsageError for
    /// any other name.
    explicit CoordinateSystem(const QString& name);

    /// The pixels of a plan, from its top left corner. `extent` is west, south, east, north.
    static QString ofPlan(const QJsonArray& extent, const QJsonArray& pixels);

    /// In the spelling above; "plan" for a plan.
    const QString& name() const { return m_name; }

    bool isWgs84() const { return m_name == QLatin1StringView("WGS84"); }

    /// Whether positions are eastings and northings.
    bool isProjected() const { return m_isProjected; }

    /// To a centimetre. Nothing if the result lies far from where the system is used.
    std::optional<LatLon> toWgs84(double north, double east) const;

private:
    QString m_name;
    bool m_isProjected = false;
    /// Zero unless the system is a plan.
    Point m_planPixels;
    std::shared_ptr<OGRCoordinateTransformation> m_transformation;
    LatLon m_southWest{-90, -180};
    LatLon m_northEast{90, 180};
};

/// With longitude first.
OGRSpatialReference wgs84Reference();

/// Null where the positions need no change: they are WGS84, or nothing is known of them.
std::unique_ptr<OGRCoordinateTransformation> transformationFrom(const OGRSpatialReference* system);

/// Seven decimals are a centimetre, and pack far better than seventeen.
inline double roundedDegrees(double degrees) {
    return std::round(degrees * 1e7) / 1e7;
}

} // namespace wayglass
