// Drives the Next place page of a project that has a result.

#include "tests/benchmarks/stopwatch.h"

#include <QTableView>

int main(int argc, char** argv) {
    using namespace wayglass;
    return runTour(argc, argv, [](WindowDriver& driver) {
        measure("show the page", [&] { driver.openPage("Next place"); });
        // The first with a hundred visits or more.
        for (int row = 0; row < driver.visible<QTableView>("People")->model()->rowCount(); ++row) {
            if (driver.visible<QTableView>("People")->model()->index(row, 1).data().toString().size() < 3)
                continue;
            measure("pick a person", [&] { WindowDriver::clickRow(driver.visible<QTableView>("People"), row); });
            for (int step = 0; step < 3; ++step)
                measure("predict the next visit", [&] { driver.click("Next visit"); });
            return;
        }
    });
}
