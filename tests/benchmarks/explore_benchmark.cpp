// Drives the Explore page of a project. A step has settled when every view in sight is sharp.

#include "tests/benchmarks/stopwatch.h"
#include "widgets/common/view_surface.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTableView>
#include <QTest>

namespace {

using namespace wayglass;

void dragOver(ViewSurface* surface, std::initializer_list<QPointF> shares) {
    QPolygonF path;
    for (const QPointF share : shares)
        path << QPointF(share.x() * surface->width(), share.y() * surface->height());
    WindowDriver::drag(surface, path);
}

void moveAbout(WindowDriver& driver) {
    ViewSurface* map = driver.surface("map");
    measure("pan", [&] { QTest::keyClick(map, Qt::Key_Left); });
    for (int step = 1; step <= 3; ++step)
        measure(std::format("zoom in, {} times", 1 << (2 * step)), [&] {
            QTest::wheelEvent(driver.window.windowHandle(), map->mapTo(&driver.window, map->rect().center()), {0, 600});
        });
    measure("fit", [&] { QTest::keyClick(map, Qt::Key_Home); });
}

void select(WindowDriver& driver) {
    const auto clear = [&] { driver.click("Clear the selection (Esc)"); };
    measure("brush the timeline", [&] { dragOver(driver.surface("timeline"), {{0.1, 0.5}, {0.8, 0.5}}); });
    measure("move the brush", [&] { QTest::keyClick(driver.surface("timeline"), Qt::Key_Right); });
    measure("clear", clear);
    measure("brush the week", [&] { dragOver(driver.surface("week"), {{0.4, 0.1}, {0.8, 0.6}}); });
    clear();
    driver.click("Select an area");
    measure("lasso",
            [&] { dragOver(driver.surface("map"), {{0.3, 0.3}, {0.55, 0.2}, {0.6, 0.6}, {0.5, 0.52}, {0.35, 0.7}}); });
    clear();
    measure("pick a person", [&] { WindowDriver::clickRow(driver.visible<QTableView>("People"), 0); });
    for (const char* tab : {"Diary", "Space-time cube", "Map"})
        measure(std::string("show ") + tab, [&] { driver.clickTab(tab); });
    clear();
}

void restyle(WindowDriver& driver) {
    auto* colour = driver.visible<QComboBox>("colour");
    for (int choice = 1; choice < std::min(colour->count(), 5); ++choice) {
        measure("colour by " + colour->itemData(choice).toString().toStdString(),
                [&] { QTest::keyClick(colour, Qt::Key_Down); });
        measure("    pan",
                [&] { QTest::keyClick(driver.surface("map"), choice % 2 == 0 ? Qt::Key_Left : Qt::Key_Right); });
    }
    QTest::keyClick(colour, Qt::Key_Home);
    WindowDriver::settle();
    for (const QString& layer : layerIds()) {
        const auto* chip = driver.window.findChild<QAbstractButton*>(layer);
        if (!chip->isVisible() || chip->isChecked())
            continue;
        measure("add " + layer.toStdString(), [&] { driver.click(chip->text()); });
        measure("    pan", [&] { QTest::keyClick(driver.surface("map"), Qt::Key_Up); });
        driver.click(chip->text());
    }
}

void tour(WindowDriver& driver) {
    moveAbout(driver);
    select(driver);
    restyle(driver);
    // The next run starts from the same state.
    QTest::keyClick(driver.surface("map"), Qt::Key_Home);
}

} // namespace

int main(int argc, char** argv) {
    return runTour(argc, argv, tour);
}
