#include "core/io/values/coordinates.h"
#include "core/io/values/values.h"
#include "tests/support/scratch.h"

#include <QJsonArray>

#include <gmock/gmock.h>

namespace wayglass {

namespace {

double metresOff(const QByteArray& text, const QString& system, LatLon expected) {
    const Entry data = Scratch().read(text, {.coordinates = system});
    return distanceMetres(Positions(data.records())[0], expected);
}

} // namespace

// The pairs are those that the coordtransform library documents.
TEST(Coordinates, ChineseSystemsGiveBackThePublishedPoint) {
    EXPECT_LT(metresOff("ap,lat,lon\nA,39.91640428150164,116.41024449916938\n", "gcj02", {39.915, 116.404}), 0.02);
    EXPECT_LT(metresOff("ap,纬度,经度\nA,39.922699552216216,116.41662724378733\n", "BD-09", {39.915, 116.404}), 0.2);
    EXPECT_EQ(metresOff("ap,lat,lon\nA,48.85,2.35\n", "GCJ-02", {48.85, 2.35}), 0);
}

TEST(Coordinates, ProjectedValuesNeedTheirCode) {
    // UTM zone 50 has its false easting on 117° E; Web Mercator's x is arc length on the equator.
    EXPECT_LT(metresOff("ap,easting,northing\nA,500000,0\n", "EPSG:32650", {0, 117}), 0.02);
    EXPECT_LT(metresOff("user,time,X,Y\na,1725278700,10018754.171,0\n", "3857", {0, 90}), 0.02);
    const Scratch scratch;
    EXPECT_THAT(errorOf([&] { scratch.read("user,time,x,y\na,1725278700,12.5,30.5\n"); }),
                testing::HasSubstr("--coordinates"));
    EXPECT_THAT(errorOf([&] { scratch.read("ap,x,y\nA,4400000,450000\n", {.coordinates = "EPSG:32650"}); }),
                testing::HasSubstr("far outside"));
    EXPECT_THROW(CoordinateSystem("EPSG:1"), UsageError);
}

TEST(Coordinates, PlacesWithoutThemAreListed) {
    EXPECT_EQ(csvOf(Scratch().read("ap,lat,lon,building\nA,30,104,Gym\nB,,,Hall\n").table("unplaced")),
              "id,building\nB,Hall\n");
}

TEST(Coordinates, GeoJsonMayNameItsSystem) {
    const Scratch scratch;
    const Entry data = readFiles({scratch.write("a.geojson", R"({"type":"FeatureCollection",
"crs":{"type":"name","properties":{"name":"urn:ogc:def:crs:EPSG::32650"}},
"features":[{"type":"Feature","properties":{"id":"A"},"geometry":{"type":"Point","coordinates":[500000,0]}}]})")});
    EXPECT_EQ(csvOf(data.records()), "id,lat,lon\nA,0,117\n");
}

TEST(Coordinates, DegreesInEverySpelling) {
    for (const char* text :
         {"-30.5125", "−30,5125", "30.5125°S", "S 30.5125", "30°30'45\"S", "30° 30.75′ S", "-30度30分45秒"})
        EXPECT_NEAR(readDegrees(text).value_or(0), -30.5125, 1e-12) << text;
    EXPECT_EQ(readDegrees("30°75'"), std::nullopt);
}

TEST(Coordinates, AnExtentGoesTheShortWayAcrossTheDateLine) {
    const Scratch scratch;
    EXPECT_EQ(scratch.read("ap,lat,lon\nA,-17,179\nB,-16,-178\nC,-18,178\n").info.facts["extent"].toArray(),
              (QJsonArray{178, -18, -178, -16}));
    EXPECT_EQ(scratch.read("ap,lat,lon\nA,51,-1\nB,52,2\nC,,\n").info.facts["extent"].toArray(),
              (QJsonArray{-1, 51, 2, 52}));
}

} // namespace wayglass
