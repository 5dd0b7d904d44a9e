#include "tests/app/window_steps.h"
#include "widgets/common/view_surface.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTableView>
#include <QThreadPool>

namespace wayglass {

TEST(Explore, BrushesLassoAndPeopleShareOneSelection) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    const Focus& focus = driver.window.workspace().focus();
    const Clock clock("Asia/Shanghai");
    ViewSurface* timeline = driver.surface("timeline");
    const auto at = [&](int day, double hour) {
        return QPointF(timeline->canvas().toScreen({19'967 + day + (hour - 8) / 24, 0}).x(), 30);
    };
    WindowDriver::drag(timeline, {at(2, 0.5), at(3, 23.4)});
    EXPECT_EQ(focus.describeTimes(clock), "3 Sep 2024 – 4 Sep 2024");
    WindowDriver::settle();
    WindowDriver::drag(timeline, {at(3, 0), at(4, 0.5)});
    EXPECT_EQ(focus.describeTimes(clock), "4 Sep 2024 – 5 Sep 2024");

    ViewSurface* week = driver.surface("week");
    WindowDriver::drag(week, {QPointF(1, 1), QPointF(week->width() - 1, 6)});
    EXPECT_EQ(std::tuple(focus.weekdays, focus.fromHour, focus.toHour), std::tuple(1U, 0, 24));
    for (int step = 0; step < 2; ++step) {
        WindowDriver::settle();
        QTest::keyClick(week, Qt::Key_Down);
    }
    EXPECT_EQ(focus.weekdays, 4U);

    ViewSurface* map = driver.surface("map");
    const QRectF camera = map->canvas().world;
    driver.click("Select an area");
    WindowDriver::drag(map, {QPointF(5, 5), QPointF(map->width() / 2.0, 5),
                             QPointF(map->width() / 2.0, map->height() - 5), QPointF(5, map->height() - 5)});
    WindowDriver::settle();
    EXPECT_EQ(focus.area.size(), 4U);
    EXPECT_EQ(map->canvas().world, camera);
    EXPECT_FALSE(driver.button("Select an area")->isChecked());

    for (const int row : {0, 1, 2, 1})
        WindowDriver::clickRow(driver.visible<QTableView>("People"), row);
    EXPECT_THAT(&driver, Shows("2 people · 4 Sep 2024 – 5 Sep 2024 · Wed · Within the drawn area"));
    driver.clickTab("Space-time cube");
    EXPECT_EQ(driver.surface("cube")->view()->legend.size(), 2U);

    driver.openPage("Stays");
    auto* onlySelection = driver.visible<QAbstractButton>("onlySelection");
    WindowDriver::clickAt(onlySelection, {8, onlySelection->height() / 2.0});
    driver.click("Run");
    EXPECT_THAT(&driver, Shows("by 2 people"));
    EXPECT_THAT(&driver, Shows("Only a selection was analysed: 2 people · 4 Sep"));
}

TEST(Explore, PlaybackMovesThePeriodOnAndStops) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    const Focus& focus = driver.window.workspace().focus();
    driver.click("Play or pause");
    const Instant first = focus.from;
    ASSERT_TRUE(QTest::qWaitFor([&] { return focus.from > first + 1000 * microsPerSecond; }, 60'000));
    driver.click("Play or pause");
    const Instant paused = focus.from;
    QTest::qWait(250);
    EXPECT_EQ(std::pair(focus.from, focus.to), std::pair(paused, paused + secondsPerHour * microsPerSecond));
}

TEST(Explore, TheProjectKeepsTheViewButNoId) {
    const Scratch scratch;
    const auto project = scratch.sample();
    Focus before;
    QRectF camera;
    {
        WindowDriver driver(project->path());
        WindowDriver::clickRow(driver.visible<QTableView>("People"), 3);
        QTest::keyClick(driver.surface("timeline"), Qt::Key_Right);
        QTest::keyClick(driver.visible<QComboBox>("colour"), Qt::Key_Down);
        driver.click("Flows");
        auto* finder = driver.visible<QLineEdit>("Find a place");
        typeOver(finder, "mirror lake");
        QTest::keyClick(finder, Qt::Key_Return);
        WindowDriver::settle();
        before = driver.window.workspace().focus();
        camera = driver.surface("map")->chosenWorld().value();
    }
    QThreadPool::globalInstance()->waitForDone();
    EXPECT_FALSE(project->setting("state/explore").contains("S2400"));
    {
        WindowDriver driver(project->path());
        EXPECT_EQ(driver.window.workspace().focus(), before);
        EXPECT_EQ(std::pair(before.layers, before.colourBy), std::pair(bitOf(Layer::Places), QString("person")));
        EXPECT_LT(QLineF(driver.surface("map")->canvas().world.center(), camera.center()).length(),
                  camera.width() / 100);
    }
    QThreadPool::globalInstance()->waitForDone();
    eraseOne(*project, before.people.first());
    EXPECT_EQ(project->setting("state/explore"), "");
}

TEST(Explore, WithoutALogItSaysWhatItNeeds) {
    const Scratch scratch;
    WindowDriver driver(Project::create(scratch.path("p"))->path());
    driver.openPage("Explore");
    EXPECT_THAT(&driver, Shows("It needs GPS tracks"));
}

} // namespace wayglass
