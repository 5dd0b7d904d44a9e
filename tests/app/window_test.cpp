#include "core/tasks/analysis_task.h"
#include "core/views/ties/network_numbers.h"
#include "tests/app/window_steps.h"
#include "widgets/map/map_surface.h"
#include "widgets/views/ties/network_view.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>
#include <QTest>

#include <gmock/gmock.h>

namespace wayglass {

namespace {

const NetworkView& networkIn(const WindowDriver& driver) {
    return dynamic_cast<const NetworkView&>(*driver.surface("network")->view());
}

void clickNode(const WindowDriver& driver, std::size_t node) {
    ViewSurface* surface = driver.surface("network");
    WindowDriver::clickAt(surface, surface->canvas().toScreen(networkIn(driver).nodes.at(node).centre));
    WindowDriver::settle();
}

} // namespace

TEST(Window, FromDroppedFilesToAnExportedFigure) {
    const Scratch scratch;
    writeSimulation({.students = 150, .days = 10}, scratch.path(""), {});
    WindowDriver driver;
    createProjectByDropping(
        driver, scratch,
        {scratch.path("sessions.csv"), scratch.path("access_points.csv"), scratch.path("campus.geojson")});
    EXPECT_THAT(&driver, Shows("Mon 2 September 2024, 00:00:00"));
    for (int file = 0; file < 3; ++file)
        driver.click("Import");
    EXPECT_EQ(driver.window.workspace().entries().size(), 3U);

    driver.openPage("Social ties");
    driver.click("Run");
    EXPECT_THAT(&driver, Shows("of 150 people were seen with regular companions"));
    driver.openPage("Routes");
    driver.click("Run");
    EXPECT_THAT(&driver, Shows("Common routes found"));
    driver.click("Export figure");
    chooseFileThrough(driver, "Save as…", scratch.path("routes"));
    EXPECT_TRUE(contentOf(scratch.path("routes.pdf")).startsWith("%PDF"));
    chooseFileThrough(driver, "Export table", scratch.path("routes"));
    EXPECT_TRUE(contentOf(scratch.path("routes.csv")).startsWith("cluster,people,trips"));
    EXPECT_EQ(driver.window.workspace().library()->project().accessLog().rowCount(), 2U);
}

TEST(Window, AFormKeepsToItsDataAndTakesStays) {
    const Scratch scratch;
    const auto project = scratch.campus({.students = 40, .days = 4});
    runAnalysis(*project, {"stays", "stays", {{"data", "wifi"}, {"places", "aps"}}, {{"gap", 9}}}, {});
    addText(*project, "strangers", "id,class\nxena,1\nyuri,2\n");
    WindowDriver driver(project->path());
    driver.openPage("Social ties");
    EXPECT_EQ(driver.visible<QComboBox>("places")->currentText(), "aps");
    EXPECT_EQ(driver.visible<QComboBox>("roster")->currentText(), "roster");
    QTest::keyClick(driver.visible<QComboBox>("data"), Qt::Key_Down);
    WindowDriver::settle();
    driver.click("Run");
    EXPECT_EQ(project->info("ties").parameters["gap"], 9);

    driver.window.workspace().perform({"Import", [](Project& open, const Progress&) {
                                           addText(open, "second", "user,ap,start\nzoe,FAR-1,2024-09-02 09:00\n");
                                           return QString();
                                       }});
    WindowDriver::settle();
    EXPECT_EQ(driver.visible<QComboBox>("data")->currentText(), "stays");
}

TEST(Window, TheFirstScreenOpensTheSample) {
    WindowDriver driver;
    driver.click("Open the sample campus");
    EXPECT_EQ(driver.surface("map")->view()->title, "WiFi log: wifi");
    driver.openPage("Stays");
    EXPECT_THAT(&driver, Shows("Stays found"));
    driver.openPage("Routes");
    EXPECT_THAT(&driver, Shows("Common routes found"));
}

TEST(Window, AnswersDuringAJobAndCancelsIt) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    driver.openPage("Routes");
    const auto endless = [](Project&, const Progress& progress) -> QString {
        for (;; QThread::msleep(1))
            progress.check();
    };
    driver.window.workspace().perform({"endless", endless}, &driver.window,
                                      [](Ending ending) { EXPECT_EQ(ending, Ending::Cancelled); });
    QTest::qWait(1);
    WindowDriver::clickAt(driver.button("Mon"), {5, 5});
    EXPECT_FALSE(driver.window.workspace().focus().coversWeekday(0));
    EXPECT_THAT(&driver, Shows("endless"));
    driver.click("Cancel");
    EXPECT_EQ(driver.window.workspace().currentTask(), nullptr);
}

TEST(Window, RoutesFollowTheTableAndTheHourBrush) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    driver.openPage("Routes");
    WindowDriver::clickRow(driver.visible<QTableView>("Routes"), 2);
    EXPECT_THAT(&driver, Shows("Route 3: "));
    const QString allDay = driver.surface("map")->view()->legend.front().text;

    auto* hours = driver.visible<QWidget>("hours");
    QTest::mousePress(hours, Qt::LeftButton, {}, {hours->width() * 6 / 24 + 3, 10});
    QTest::mouseMove(hours, {hours->width() * 7 / 24 + 3, 10});
    QTest::mouseRelease(hours, Qt::LeftButton);
    WindowDriver::settle();
    EXPECT_TRUE(driver.surface("map")->view()->subtitle.endsWith("06:00–08:00"));
    EXPECT_NE(driver.surface("map")->view()->legend.front().text, allDay);
    driver.click("Clear the selection (Esc)");
    EXPECT_EQ(driver.window.workspace().focus(), Focus());
}

TEST(Window, ThePictureLinesUpWithQtLocationsCamera) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    auto* map = dynamic_cast<MapSurface*>(driver.surface("map"));
    const LatLon position{31.622, 117.044};
    const auto misfit = [&] {
        return QLineF(map->locate(position), map->canvas().toScreen(toMercator(position))).length();
    };
    EXPECT_LT(misfit(), 0.5);

    const QRectF fitted = map->canvas().world;
    QWindow* window = driver.window.windowHandle();
    const QPoint middle = map->mapTo(&driver.window, map->rect().center());
    QTest::wheelEvent(window, middle + QPoint(40, 0), {0, 360});
    WindowDriver::settle();
    EXPECT_LT(map->canvas().world.width(), fitted.width() / 2);
    const QPointF before = map->locate(position);
    QTest::mousePress(window, Qt::LeftButton, {}, middle);
    for (int step = 1; step <= 5; ++step)
        QTest::mouseMove(window, middle + QPoint(20 * step, 0));
    QTest::mouseRelease(window, Qt::LeftButton, {}, middle + QPoint(100, 0));
    WindowDriver::settle();
    EXPECT_NEAR(map->locate(position).x() - before.x(), 100, 21);
    EXPECT_LT(misfit(), 0.5);
    QTest::keyClick(map, Qt::Key_Home);
    EXPECT_NEAR(map->canvas().world.width() / fitted.width(), 1, 1e-6);
}

TEST(Window, FromAGroupToAPersonToAPair) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample({.students = 450, .days = 14})->path());
    const Focus& focus = driver.window.workspace().focus();
    driver.openPage("Social ties");
    clickNode(driver, 3);
    ASSERT_FALSE(driver.pageOf("ties")[groupKey].isEmpty());
    clickNode(driver, 0);
    ASSERT_EQ(focus.people.size(), 1);
    EXPECT_EQ(driver.surface("trend")->view()->subtitle,
              driver.window.workspace().disclosure().person(focus.people[0]));

    WindowDriver::clickRow(driver.visible<QListWidget>("companions"), 0);
    EXPECT_THAT(&driver, Shows("Regular companions."));
    EXPECT_EQ(driver.surface("map")->view()->title, "Where two people met");
    EXPECT_EQ(driver.surface("timeline")->view()->title, "Two people's days");
    driver.clickTab("Evidence");
    EXPECT_GT(driver.visible<QTableView>("Evidence")->model()->rowCount(), 1);
    driver.openPage("Routes");
    EXPECT_EQ(driver.surface("map")->view()->legend.front().text, "Trips of the selected people");
}

TEST(Window, ALargeNetworkOpensLevelByLevel) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample({.students = 2000, .days = 7})->path());
    driver.openPage("Social ties");
    const Focus& focus = driver.window.workspace().focus();
    EXPECT_LT(networkIn(driver).nodes.size(), 40U);
    clickNode(driver, std::ranges::find(networkIn(driver).nodes, "Community 1", &NetworkView::Node::label) -
                          networkIn(driver).nodes.begin());
    EXPECT_EQ(driver.pageOf("ties")[communityKey], 1);
    clickNode(driver, 0);
    EXPECT_FALSE(driver.pageOf("ties")[groupKey].isEmpty());
    driver.click("Back");
    EXPECT_EQ(focus, Focus());
    EXPECT_EQ(driver.pageOf("ties"), PageState({{"community", 1}}));
}

TEST(Window, IdentitiesAppearOnlyAfterALoggedSwitch) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    driver.openPage("Social ties");
    driver.clickTab("People");
    auto* people = driver.visible<QTableView>("People");
    WindowDriver::clickRow(people, 0);
    QTest::keyClick(people, Qt::Key_C, Qt::ControlModifier);
    WindowDriver::settle();
    EXPECT_TRUE(QGuiApplication::clipboard()->text().startsWith(people->model()->index(0, 0).data().toString() + '\t'));
    EXPECT_THAT(&driver, testing::Not(Shows("S2400")));
    driver.click("Pseudonyms · offline");
    driver.click("Show real identities");
    EXPECT_THAT(&driver, Shows("S2400"));
    EXPECT_EQ(driver.window.workspace().library()->project().accessLog()["action"].labels,
              (QStringList{"export", "reveal"}));
}

TEST(Window, AsksForThePassphrase) {
    const Scratch scratch;
    Project::create(scratch.path("p"), "secret");
    WindowDriver driver(scratch.path("p"));
    for (const auto& [typed, outcome] : {std::pair{"wrong", "does not open"}, {"secret", "No data yet"}}) {
        typeOver(driver.visible<QLineEdit>(), typed);
        driver.click("OK");
        EXPECT_THAT(&driver, Shows(outcome));
    }
}

TEST(Window, FitsASmallScreen) {
    const Scratch scratch;
    const WindowDriver driver(scratch.sample()->path());
    EXPECT_LE(driver.window.minimumSizeHint().width(), 1280);
    EXPECT_LE(driver.window.minimumSizeHint().height(), 690);
}

} // namespace wayglass
