// Drives the real window through a project that has both results, or through the sample if none is named.
// Prints how long each step takes to settle, and the longest time that the window's thread was held during it.

#include "tests/benchmarks/stopwatch.h"
#include "tests/support/window_driver.h"
#include "widgets/common/view_surface.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QTableView>
#include <QTest>

#include <print>

namespace {

using namespace wayglass;

void runAndCancel(WindowDriver& driver, const std::string& page) {
    const auto run = [&] { WindowDriver::clickAt(driver.button("Run"), {9, 9}); };
    QElapsedTimer timer;
    timer.start();
    measure("run " + page, run);
    const qint64 whole = timer.elapsed();
    qint64 slowest = 0;
    for (int twelfth = 0; twelfth < 12; ++twelfth) {
        run();
        QTest::qWait(int(1 + whole * twelfth / 12));
        if (!driver.window.workspace().currentTask())
            continue;
        timer.restart();
        WindowDriver::clickAt(driver.button("Cancel"), {9, 9});
        while (driver.window.workspace().currentTask())
            QTest::qWait(1);
        slowest = std::max(slowest, timer.elapsed());
    }
    WindowDriver::settle();
    std::println("{:<46}{:>8} ms", "cancel " + page + ", worst of 12", slowest);
}

void tour(WindowDriver& driver) {
    measure("show the routes", [&] { driver.openPage("Routes"); });
    measure("zoom the map", [&] { QTest::keyClick(driver.surface("map"), Qt::Key_Plus); });
    measure("filter by weekday", [&] { driver.click("Sun"); });
    measure("select a route", [&] { WindowDriver::clickRow(driver.visible<QTableView>("Routes"), 1); });
    runAndCancel(driver, "routes");
    measure("show the network", [&] { driver.openPage("Social ties"); });
    measure("list the ties", [&] { driver.clickTab("Ties"); });
    measure("select a pair", [&] { WindowDriver::clickRow(driver.visible<QTableView>("Ties"), 0); });
    driver.click("Back");
    runAndCancel(driver, "ties");
    measure("show the log", [&] { driver.openPage("Data"); });
}

} // namespace

int main(int argc, char** argv) {
    return runTour(argc, argv, tour);
}
