#include "core/io/values/coordinates.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/gdal_scope.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <ogr_spatialref.h>

#include <numbers>

namespace wayglass {

namespace {

constexpr double halfTurn = std::numbers::pi;

/// What GCJ-02 adds to a WGS84 position: the openly reconstructed series, in metres on the Krasovsky ellipsoid.
LatLon gcjShift(LatLon position) {
    const double x = position.lon - 105;
    const double y = position.lat - 35;
    const auto wave = [](double metres, double degrees, double halfPeriod) {
        return metres * 2 / 3 * std::sin(halfTurn * degrees / halfPeriod);
    };
    const double ripple = wave(20, x, 1.0 / 6) + wave(20, x, 0.5) + 0.1 * x * y;
    const double root = std::sqrt(std::abs(x));
    const double north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.2 * root + ripple + wave(20, y, 1) + wave(40, y, 3) +
                         wave(160, y, 12) + wave(320, y, 30);
    const double east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * root + ripple + wave(20, x, 1) + wave(40, x, 3) +
                        wave(150, x, 12) + wave(300, x, 30);
    constexpr double metresAlongEquator = 6'378'245 * halfTurn / 180;
    constexpr double eccentricitySquared = 0.006'693'421'622'965'943;
    const double sine = std::sin(position.lat * halfTurn / 180);
    const double flattened = std::sqrt(1 - eccentricitySquared * sine * sine);
    return {north * flattened * flattened * flattened / (metresAlongEquator * (1 - eccentricitySquared)),
            east * flattened / (metresAlongEquator * std::sqrt(1 - sine * sine))};
}

LatLon fromGcj(LatLon shifted) {
    const bool isInChina =
        shifted.lat > 0.8293 && shifted.lat < 55.8271 && shifted.lon > 72.004 && shifted.lon < 137.8347;
    LatLon position = shifted;
    // The shift changes so slowly that each round gains two digits.
    for (int round = 0; isInChina && round < 3; ++round) {
        const LatLon shift = gcjShift(position);
        position = {shifted.lat - shift.lat, shifted.lon - shift.lon};
    }
    return position;
}

/// BD-09 is GCJ-02 slightly turned, stretched and moved.
LatLon baiduToGcj(LatLon position) {
    constexpr double frequency = halfTurn * 3000 / 180;
    const Point moved{position.lon - 0.0065, position.lat - 0.006};
    const double radius = length(moved) - 0.00002 * std::sin(moved.y * frequency);
    const double angle = std::atan2(moved.y, moved.x) - 0.000003 * std::cos(moved.x * frequency);
    return {radius * std::sin(angle), radius * std::cos(angle)};
}

} // namespace

OGRSpatialReference wgs84Reference() {
    OGRSpatialReference degrees;
    degrees.SetWellKnownGeogCS("WGS84");
    degrees.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return degrees;
}

std::unique_ptr<OGRCoordinateTransformation> transformationFrom(const OGRSpatialReference* system) {
    const OGRSpatialReference degrees = wgs84Reference();
    if (!system || !(system->IsProjected() || system->IsGeographic()) || system->IsSame(&degrees) ||
        std::string_view(system->GetName()).starts_with("Undefined"))
        return nullptr;
    std::unique_ptr<OGRCoordinateTransformation> transformation(OGRCreateCoordinateTransformation(system, &degrees));
    GdalScope::require(transformation != nullptr, Tr::tr("The file's coordinate system is not known."));
    transformation->SetEmitErrors(false);
    return transformation;
}

QString CoordinateSystem::ofPlan(const QJsonArray& extent, const QJsonArray& pixels) {
    return QString::fromUtf8(QJsonDocument(QJsonArray{extent, pixels}).toJson());
}

CoordinateSystem::CoordinateSystem(const QString& name) {
    if (const QJsonDocument plan = QJsonDocument::fromJson(name.toUtf8());
        plan[1][0].toDouble() > 0 && plan[1][1].toDouble() > 0) {
        m_name = "plan";
        m_isProjected = true;
        m_southWest = {plan[0][1].toDouble(), plan[0][0].toDouble()};
        m_northEast = {plan[0][3].toDouble(), plan[0][2].toDouble()};
        m_planPixels = {plan[1][0].toDouble(), plan[1][1].toDouble()};
        return;
    }
    static const QRegularExpression noise("[^A-Z0-9]|EPSG");
    const QString key = name.toUpper().remove(noise);
    m_name = key.isEmpty() || key == "WGS84" || key == "4326" ? "WGS84"
             : key == "GCJ02"                                 ? "GCJ-02"
             : key == "BD09"                                  ? "BD-09"
                                                              : "EPSG:" + key;
    if (!m_name.startsWith("EPSG"))
        return;
    const GdalScope gdal;
    OGRSpatialReference system;
    system.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    const OGRSpatialReference degrees = wgs84Reference();
    if (system.importFromEPSG(key.toInt()) == OGRERR_NONE && (system.IsProjected() || system.IsGeographic()))
        m_transformation.reset(OGRCreateCoordinateTransformation(&system, &degrees));
    if (!m_transformation)
        throw UsageError(Tr::tr("There is no coordinate system called \"%1\". Use WGS84, GCJ-02, BD-09 or a code such "
                                "as EPSG:32650.")
                             .arg(name));
    m_transformation->SetEmitErrors(false);
    m_isProjected = system.IsProjected();
    system.GetAreaOfUse(&m_southWest.lon, &m_southWest.lat, &m_northEast.lon, &m_northEast.lat, nullptr);
}

std::optional<LatLon> CoordinateSystem::toWgs84(double north, double east) const {
    if (m_planPixels.x > 0) {
        const Point share{east / m_planPixels.x, north / m_planPixels.y};
        if (!(std::max(std::abs(share.x - 0.5), std::abs(share.y - 0.5)) < 0.75))
            return std::nullopt;
        const LatLon onPlan = fromMercator({std::lerp(toMercator(m_southWest).x, toMercator(m_northEast).x, share.x),
                                            std::lerp(toMercator(m_northEast).y, toMercator(m_southWest).y, share.y)});
        return LatLon{roundedDegrees(onPlan.lat), roundedDegrees(onPlan.lon)};
    }
    // People use a zone somewhat beyond its edge; swapped axes land much further off.
    constexpr double marginDegrees = 10;
    LatLon position{north, east};
    if (!m_transformation)
        position = isWgs84() ? position : fromGcj(m_name[0] == 'B' ? baiduToGcj(position) : position);
    else if (!m_transformation->Transform(1, &position.lon, &position.lat))
        return std::nullopt;
    const auto eastOfEdge = [&](double lon) { return std::fmod(lon - m_southWest.lon + marginDegrees + 720, 360); };
    const double width = m_northEast.lon - m_southWest.lon + (m_northEast.lon < m_southWest.lon ? 360 : 0);
    const bool isNear = position.lat > m_southWest.lat - marginDegrees &&
                        position.lat < m_northEast.lat + marginDegrees &&
                        eastOfEdge(position.lon) < width + 2 * marginDegrees;
    if (!isNear || std::abs(position.lat) > 90 || std::abs(position.lon) > 180)
        return std::nullopt;
    return LatLon{roundedDegrees(position.lat), roundedDegrees(position.lon)};
}

} // namespace wayglass
