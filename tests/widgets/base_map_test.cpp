#include "core/store/database.h"
#include "core/tasks/entry_edits.h"
#include "core/tasks/import_task.h"
#include "core/tasks/migration.h"
#include "core/tasks/undo_stack.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch.h"
#include "widgets/map/map_view.h"

#include <QPainter>

#include <gmock/gmock.h>

namespace wayglass {

namespace {

/// Far from any city, whose name would cover it.
constexpr LatLon landmark{23.3769, -4.5417};

TileKey keyAt(int level) {
    const Point point = toMercator(landmark) * std::exp2(level);
    return {level, int(point.x), int(point.y)};
}

QString writeMbtiles(const Scratch& scratch, const QString& format, const std::vector<MapImage>& tiles) {
    const Database file(scratch.write("tiles.mbtiles", {}), QString());
    file.executeScript(
        "CREATE TABLE metadata (name, value); CREATE TABLE tiles (zoom_level, tile_column, tile_row, tile_data)");
    file.execute("INSERT INTO metadata VALUES ('format', ?), ('attribution', '<a href=\"x\">&copy; Mappers</a>')",
                 {format});
    for (const auto& [key, data] : tiles)
        file.execute("INSERT INTO tiles VALUES (?, ?, ?, ?)", {key.level, key.x, (1 << key.level) - 1 - key.y, data});
    return scratch.path("tiles.mbtiles");
}

/// 300 pixels across, with the position at 100, 200.
QImage pictureOf(const View& view, LatLon position, double zoom, double density = 1) {
    const double pixel = std::exp2(-zoom) / 256;
    const Point corner = toMercator(position) - Point{100, 200} * pixel;
    return renderView(view,
                      {{0, 0, 300, 300}, {corner.x, corner.y, 300 * pixel, 300 * pixel}, &Theme::light(), density});
}

QString writePlan(const Scratch& scratch) {
    QImage plan(400, 200, QImage::Format_RGB32);
    plan.fill(Qt::white);
    QPainter(&plan).fillRect(296, 46, 8, 8, Qt::red);
    return scratch.write("plan.png", pngOf(plan));
}

QByteArray protobufField(int number, const QByteArray& content) {
    return char(number << 3 | 2) + (char(content.size()) + content);
}

} // namespace

TEST(BaseMaps, RasterTilesLineUpAtEveryZoomAndScale) {
    const Scratch scratch;
    std::vector<MapImage> tiles;
    for (int level = 3; level <= 15; ++level)
        for (int near = 0; near < 9; ++near)
            if (const TileKey key{level, keyAt(level).x + near % 3 - 1, keyAt(level).y + near / 3 - 1}; level != 9)
                tiles.emplace_back(key, pngOf(tileMarking(landmark, key)));
    const auto project = Project::create(scratch.path("p"));
    importFiles(*project, {findSources({writeMbtiles(scratch, "png", tiles)}), "tiles"}, {});
    const ViewPtr map = viewOf(project, "tiles", "map");
    for (int step = 0; step < 20; ++step)
        for (const double density : {1, 2})
            EXPECT_LT(
                QLineF(middleOfRed(pictureOf(*map, landmark, 3 + 0.7 * step, density)) / density, {100, 200}).length(),
                1.2)
                << step << ' ' << density;
    EXPECT_EQ(project->load("tiles").records()["credit"].label(0), "© Mappers");
}

TEST(BaseMaps, VectorTilesBecomeShapes) {
    // One layer, "building", with a square of 10 units at 10, 10.
    const QByteArray feature =
        "\x18\x03" + protobufField(4, QByteArray("\x09\x14\x14\x1A\x14\x00\x00\x14\x13\x00\x0F", 11));
    const QByteArray tile =
        protobufField(3, "\x78\x02" + protobufField(1, "building") + protobufField(2, feature) + "\x28\x80\x20");
    const Scratch scratch;
    const Entry map = readFiles({writeMbtiles(scratch, "pbf", {{keyAt(14), tile}})});
    EXPECT_EQ(map.records()["class"].labels, QStringList{"building"});
    const Point corner =
        (Point{double(keyAt(14).x), double(keyAt(14).y)} + Point{10, 10} * (1 / 4096.0)) * std::exp2(-14);
    EXPECT_LT(distanceMetres(Positions(map.records())[0], fromMercator(corner)), 6);
}

TEST(BaseMaps, BadTilesAreRefused) {
    const Scratch scratch;
    const QString path = writeMbtiles(scratch, "png", {{keyAt(3), "no image"}});
    EXPECT_THAT(errorOf([&] { readFiles({path}); }), testing::HasSubstr("not PNG or JPEG"));
    Database(path, QString()).executeScript("DROP TABLE tiles");
    EXPECT_THAT(errorOf([&] { readFiles({path}); }), testing::HasSubstr("damaged"));
}

TEST(BaseMaps, PlacesGivenInAPlansPixelsLieOnIt) {
    for (const char* extent : {"80", "8.5,47.3,8.51,47.3034"}) {
        const Scratch scratch;
        const auto project = Project::create(scratch.path("p"));
        EXPECT_THAT(errorOf([&] { importFiles(*project, {findSources({writePlan(scratch)}), "plan"}, {}); }),
                    testing::HasSubstr("--extent"));
        importFiles(*project, {findSources({writePlan(scratch)}), "plan", {.extent = extent}}, {});
        importFiles(
            *project,
            {findSources({scratch.write("a.csv", "ap,x,y\nA,300,50\nB,100,50\n")}), "aps", {.coordinates = "plan"}},
            {});
        const Entry places = project->load("aps");
        const Positions positions(places.records());
        EXPECT_NEAR(distanceMetres(positions[0], positions[1]), extent[1] == '0' ? 40 : 377, 0.5);
        EXPECT_LT(
            QLineF(middleOfRed(pictureOf(*viewOf(project, "plan", "map"), positions[0], extent[1] == '0' ? 20 : 17)),
                   {100, 200})
                .length(),
            1.2);
    }
}

TEST(BaseMaps, TheFirstImageMigratesAVersion1ProjectAndSurvivesUndo) {
    const Scratch scratch;
    const QString path = scratch.write("p", contentOf(WAYGLASS_TEST_FILES "/format-1.wayglass"));
    const auto project = openProject(path);
    UndoStack history(*project);
    const std::string before = csvOf(project->load("ties").records());
    const EntryInfo plan = importFiles(*project, {findSources({writePlan(scratch)}), "plan", {.extent = "80"}}, {});
    history.record({"Import"});
    deleteEntry(*project, project->info("ties"));
    deleteEntry(*project, plan);
    history.record({"Delete"});
    EXPECT_TRUE(project->image(plan.id, {}).isEmpty());
    history.undo();
    EXPECT_EQ(Project::open(path)->image(plan.id, {}), contentOf(scratch.path("plan.png")));
    EXPECT_EQ(csvOf(project->load("ties").records()), before);
}

TEST(BaseMaps, TheWorldHasLandAndSeaAndCities) {
    const Scratch scratch;
    const ViewPtr view = viewOf(scratch.projectWith("ap,lat,lon\nA,80,0\n"), "data", "map");
    const auto isSea = [&](LatLon position) {
        return pictureOf(*view, position, 5).pixelColor(100, 200).saturation() > 10;
    };
    EXPECT_FALSE(isSea({23, 12}) || isSea({66, 179}) || isSea({67, -178}));
    EXPECT_TRUE(isSea({30, -40}) && isSea({0, 179.9}) && isSea({0, -179.9}));
    EXPECT_TRUE(dynamic_cast<const MapView&>(*view).find("beijing")->contains(toMercator({39.9, 116.4}).x,
                                                                              toMercator({39.9, 116.4}).y));
}

} // namespace wayglass
