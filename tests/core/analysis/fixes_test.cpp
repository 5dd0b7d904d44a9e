#include "core/analysis/fixes/fix_raster.h"
#include "core/analysis/fixes/time_series.h"
#include "core/analysis/movement/selected_records.h"
#include "tests/support/scratch.h"

#include <QPolygonF>

#include <gmock/gmock.h>

#include <random>

namespace wayglass {

namespace {

/// Through a project, as the window does.
FixIndex indexOf(const Project& project) {
    const EntryInfo info = project.info("data");
    return {info, [&](const auto& use) { project.scan(info, {"person", "time", "lat", "lon"}, use); }};
}

/// Three people wander about 180° for days around the night on which Zurich's clocks go back.
QByteArray wanderings(int fixesEach) {
    std::mt19937 random(5);
    std::normal_distribution<double> step(0, 0.004);
    QByteArray text = "person,time,lat,lon\n";
    for (const char* person : {"a", "b", "c"}) {
        LatLon at{-17, 179.99};
        for (qint64 fix = 0, second = 1'729'900'000; fix < fixesEach;
             ++fix, second += random() % 200 == 0 ? 5000 : 30) {
            at = {at.lat + step(random) - (at.lat + 17) / 500, at.lon + step(random) - (at.lon - 180) / 500};
            text += QString("%1,%2,%3,%4\n")
                        .arg(person)
                        .arg(second)
                        .arg(at.lat, 0, 'f', 6)
                        .arg(std::remainder(at.lon, 360), 0, 'f', 6)
                        .toUtf8();
        }
    }
    return text;
}

Viewport viewportAround(LatLon middle, double degrees, int pixels) {
    return {toMercator(middle) - Point{1, 1} * (degrees / 720), pixels * 360 / degrees, pixels, pixels};
}

std::string sketchOf(const QByteArray& rows, LatLon middle) {
    const Scratch scratch;
    const FixIndex fixes =
        indexOf(*scratch.projectWith("person,time,lat,lon\n" + rows, {.kind = Kind::Tracks, .zone = "UTC"}));
    const FixRaster raster = rasterizeFixes({{fixes, {}}, viewportAround(middle, 0.011, 11), true}, {});
    std::string line;
    for (int x = 0; x < 11; ++x)
        line += raster.counts[5 * 11 + x] > 0 ? '#' : '.';
    return line;
}

} // namespace

TEST(Areas, AgreeWithQtOnPointsAndNeverMisjudgeABox) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> degrees(-3, 3);
    for (int round = 0; round < 40; ++round) {
        std::vector<LatLon> corners(3 + round);
        for (LatLon& corner : corners)
            corner = {degrees(random), std::remainder(180 + degrees(random), 360)};
        const Area area(corners);
        QPolygonF polygon;
        for (const Point corner : area.outline())
            polygon << QPointF(corner.x + (corner.x < 0.5 ? 1 : 0), corner.y) * 1e6;
        for (int trial = 0; trial < 300; ++trial) {
            const Point point = toMercator({degrees(random), 180 + degrees(random)});
            const Point wrapped{point.x - std::floor(point.x), point.y};
            ASSERT_EQ(area.contains(wrapped), polygon.containsPoint(QPointF(point.x, point.y) * 1e6, Qt::OddEvenFill));
            const Area::Overlap overlap = area.overlap(wrapped - Point{3e-4, 1e-4}, wrapped + Point{1e-4, 3e-4});
            ASSERT_TRUE(overlap == Area::Overlap::Border ||
                        area.contains(wrapped) == (overlap == Area::Overlap::Inside));
        }
    }
}

TEST(Fixes, KeepTheirPositionsToACentimetre) {
    QByteArray text = "person,time,lat,lon\n";
    for (int row = 0; row < 1600; ++row)
        text += QString("a,%1,%2,%3\n")
                    .arg(1'725'264'000 + row)
                    .arg(row * 0.1003 - 80.2)
                    .arg(row * 0.2241 - 179.9)
                    .toUtf8();
    const Scratch scratch;
    const auto project = scratch.projectWith(text);
    const FixIndex fixes = indexOf(*project);
    const Entry data = project->load("data");
    for (Row row = 0; row < 1600; ++row)
        ASSERT_LT(distanceMetres(fromMercator(fixes[row].point()), Positions(data.records())[row]), 0.02) << row;
}

TEST(Fixes, EverySelectionCountsWhatAPlainScanDoes) {
    const Scratch scratch;
    const auto project = scratch.projectWith(wanderings(25'000), {.zone = "Europe/Zurich"});
    const Entry data = project->load("data");
    const FixIndex fixes = indexOf(*project);
    const std::vector<LatLon> lasso{
        {-17.05, 179.9}, {-16.9, 179.95}, {-17, 179.99}, {-16.95, -179.9}, {-17.1, -179.95}};
    const Viewport viewport = viewportAround({-17, 180}, 2, 300);
    for (const Selection& selection :
         {Selection(), Selection{{"a", "c"}}, Selection{.from = 1'729'990'010'000'000, .to = 1'730'190'000'000'000},
          Selection{.fromHour = 2, .toHour = 3, .weekdays = 0x40},
          Selection{.fromHour = 22, .toHour = 5, .area = lasso}}) {
        const Table expected = selectRecords(data, nullptr, selection, {}, {});
        const FixFilter filter(fixes, selection);
        const FixRaster raster = rasterizeFixes({filter, viewport}, {});
        std::vector<std::int64_t> missed(raster.counts.begin(), raster.counts.end());
        for (Row row = 0; row < expected.rowCount(); ++row) {
            const Point offset = toMercator(Positions(expected)[row]) - viewport.topLeft;
            --missed[int(offset.y * viewport.pixelsPerWorld) * 300 +
                     int((offset.x - std::floor(offset.x)) * viewport.pixelsPerWorld)];
        }
        EXPECT_EQ(std::reduce(missed.begin(), missed.end()), 0);
        // A fix within a centimetre of a pixel's edge may fall on either side.
        EXPECT_GT(std::ranges::count(missed, 0), 300 * 300 - 20);
        EXPECT_EQ(countOverTime(filter, {}).between(INT64_MIN, INT64_MAX), expected.rowCount());
    }
}

TEST(Fixes, AreDrawnAlikeOnAnyNumberOfThreads) {
    const Scratch scratch;
    const FixIndex fixes = indexOf(*scratch.projectWith(wanderings(5000)));
    const std::vector<std::uint8_t> labels{0, 1, 2};
    const FixFilter all(fixes, {});
    std::vector<FixRaster> rasters;
    for (const int threads : {1, 7})
        withThreads(threads, [&] {
            rasters.push_back(rasterizeFixes({all, viewportAround({-17, 180}, 0.1, 400), true, {labels}}, {}));
        });
    EXPECT_GT(std::ranges::count_if(rasters[0].counts, std::identity()), 20'000);
    EXPECT_TRUE(rasters[0].counts == rasters[1].counts && rasters[0].votes == rasters[1].votes);
}

TEST(Fixes, ALineCrosses180TheShortWay) {
    const QByteArray rows = "a,1725264000,0.5,179.997\na,1725264030,0.5,-179.998\n";
    EXPECT_EQ(sketchOf(rows, {0.5, 180}), "..######...");
    EXPECT_EQ(sketchOf(rows, {0.5, -180}), "..######...");
    EXPECT_EQ(sketchOf(rows, {0.5, 0}), "...........");
}

TEST(Fixes, NoLineCrossesAGapOrJoinsTwoPeople) {
    EXPECT_EQ(
        sketchOf("a,1725264000,0.5,9.996\na,1725264010,0.5,9.998\na,1725265000,0.5,10.002\na,1725265010,0.5,10.004\n",
                 {0.5, 10}),
        ".###...###.");
    EXPECT_EQ(
        sketchOf("a,1725264000,0.5,9.996\na,1725264010,0.5,9.998\nb,1725264020,0.5,10.002\nb,1725264030,0.5,10.004\n",
                 {0.5, 10}),
        ".###...###.");
    EXPECT_EQ(
        sketchOf("a,1725264000,0.5,9.996\na,1725264030,0.5,9.998\na,1725264031,0.5,10.002\na,1725264061,0.5,10.004\n",
                 {0.5, 10}),
        ".###...###.");
    // A fix every quarter of an hour is sparse, not broken.
    EXPECT_EQ(
        sketchOf("a,1725264000,0.5,9.996\na,1725264900,0.5,9.998\na,1725265800,0.5,10.002\na,1725266700,0.5,10.004\n",
                 {0.5, 10}),
        ".#########.");
}

TEST(Fixes, TheHourThatTheClockRepeatsHoldsTwiceTheRecords) {
    QByteArray text = "person,time,lat,lon\n";
    for (int minute = 0; minute < 25 * 60; ++minute)
        text += "a," + QByteArray::number(1'729'980'000 + 60 * minute) + ",47,8\n";
    const Scratch scratch;
    const FixIndex fixes = indexOf(*scratch.projectWith(text, {.zone = "Europe/Zurich"}));
    const auto week = countOverTime({fixes, {}}, {}).byWeekHour(INT64_MIN, INT64_MAX, Clock("Europe/Zurich"));
    for (int hour = 0; hour < 24; ++hour)
        EXPECT_EQ(week[6 * 24 + hour].amount, hour == 2 ? 120 : 60) << hour;
}

TEST(Fixes, SpeedIsOnTheGround) {
    const Scratch scratch;
    const FixIndex fixes =
        indexOf(*scratch.projectWith("person,time,lat,lon\na,1725264000,60,8\na,1725264010,60,8.002\n"));
    EXPECT_NEAR(fixes.speedAt(fixes.chunks().at(0), 0), distanceMetres({60, 8}, {60, 8.002}) * 0.36, 0.1);
}

} // namespace wayglass
