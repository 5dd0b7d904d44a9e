#include "tests/app/window_steps.h"
#include "tests/support/loopback_server.h"
#include "tests/support/pictures.h"
#include "widgets/map/map_surface.h"
#include "widgets/map/map_view.h"

#include <QAction>
#include <QSettings>

namespace wayglass {

constexpr LatLon tower{47.3769, 8.5417};

class OnlineMapTest : public testing::Test {
protected:
    void TearDown() override { QSettings().remove("online"); }

    void turnOn(const QString& field, const QString& address) {
        for (QAction* action : driver.window.findChildren<QAction*>())
            if (action->text() == "Online map…")
                action->trigger();
        typeOver(driver.visible<QLineEdit>(field), address);
        typeOver(driver.visible<QLineEdit>("Credit"), "Mappers");
        driver.click("OK");
    }

    void find(const QString& name) {
        auto* finder = driver.visible<QLineEdit>("Find a place");
        typeOver(finder, name);
        QTest::keyClick(finder, Qt::Key_Return);
    }

    LoopbackServer server{[](const QString& path) {
        if (path.startsWith("/search"))
            return QByteArray(
                R"([{"lat":"10.1","lon":"20.1","display_name":"x","boundingbox":["10","10.2","20","20.2"],"address":{}}])");
        return pngOf(tileMarking(tower, {path.section('/', 2, 2).toInt(), path.section('/', 3, 3).toInt(),
                                         path.section('/', 4, 4).chopped(4).toInt()}));
    }};
    Scratch scratch;
    WindowDriver driver{scratch.projectWith("person,time,lat,lon\na,1725264000,47.3769,8.5417\n")->path()};
};

TEST_F(OnlineMapTest, TheDefaultMakesNoConnection) {
    QTest::keyClick(driver.surface("map"), Qt::Key_Minus);
    find("Nowhere Lane");
    driver.click("Export figure");
    QTest::qWait(300);
    EXPECT_EQ(server.connections, 0);
    EXPECT_NO_THROW(driver.button("Cancel"));
}

TEST_F(OnlineMapTest, TheDataLinesUpWithTheTilesAtEveryZoom) {
    turnOn("Tiles", server.address() + "/t/{z}/{x}/{y}.png");
    EXPECT_NO_THROW(driver.button("Pseudonyms · online map"));
    auto* map = dynamic_cast<MapSurface*>(driver.surface("map"));
    for (int step = 0; step < 18; ++step) {
        const double pixel = std::exp2(-3 - 0.95 * step) / 256;
        const Point corner = toMercator(tower) - Point{300, 200} * pixel;
        map->chooseWorld({corner.x, corner.y, map->width() * pixel, map->height() * pixel});
        WindowDriver::settle();
        const auto misfit = [&] {
            return QLineF(middleOfRed(map->grabTiles()) / map->devicePixelRatio(),
                          map->canvas().toScreen(toMercator(tower)))
                .length();
        };
        EXPECT_TRUE(QTest::qWaitFor([&] { return misfit() < 1.5; }, 20'000)) << step << ": " << misfit();
        // The fix's own dot covers the middle of the tile's mark.
        const QImage shown = map->grab().toImage();
        EXPECT_LT(
            shown.pixelColor((map->canvas().toScreen(toMercator(tower)) * map->devicePixelRatio()).toPoint()).red(),
            150)
            << step;
    }
    for (const LoopbackServer::Request& request : server.requests)
        EXPECT_TRUE(request.target.startsWith("/t/") && request.headers.contains("Wayglass/"))
            << request.headers.toStdString();
    EXPECT_EQ(map->canvas().backdropCredit, "Mappers");
}

TEST_F(OnlineMapTest, TheGeocoderIsAskedOnceASecondAndOnceAName) {
    turnOn("Geocoder", server.address());
    for (const char* name : {"Nowhere Lane", "Nowhere Lane", "Other Lane"})
        find(name);
    ASSERT_TRUE(QTest::qWaitFor([&] { return server.requests.size() == 2; }, 20'000));
    EXPECT_TRUE(server.requests[1].target.contains("Other"));
    EXPECT_GE(server.requests[1].milliseconds - server.requests[0].milliseconds, 1000);
    const Point found = toMercator({10.1, 20.1});
    EXPECT_TRUE(driver.surface("map")->canvas().world.contains(found.x, found.y));
}

TEST_F(OnlineMapTest, ABadAddressIsRefused) {
    turnOn("Tiles", "tiles.example/{z}");
    EXPECT_THAT(&driver, Shows("must start with"));
    EXPECT_EQ(OnlineMap::load(), OnlineMap());
}

} // namespace wayglass
