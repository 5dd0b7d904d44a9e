// Pictures of the real window on the sample campus: `wayglass_screenshots FOLDER` makes those of the manual, and
// `wayglass_screenshots FOLDER en|zh_CN light|dark` one of every page and step, to look over.

#include "app/window/preferences.h"
#include "core/base/tr.h"
#include "core/tasks/sample_project.h"
#include "tests/support/window_driver.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

#include <iostream>

namespace wayglass {

namespace {

void save(QWidget& window, const QDir& folder, const QString& name) {
    WindowDriver::settle();
    if (!window.grab().save(folder.filePath(name + ".png"), "png", 0))
        throw std::runtime_error("cannot write " + name.toStdString());
}

void chooseTab(QTabBar* tabs, int index) {
    WindowDriver::clickAt(tabs, tabs->tabRect(index).center());
    WindowDriver::settle();
}

void takeEveryPage(WindowDriver& driver, const QDir& folder) {
    auto* pages = driver.visible<QListWidget>("navigation");
    for (int page = 0; page < pages->count(); ++page) {
        WindowDriver::clickRow(pages, page);
        save(driver.window, folder, QString::asprintf("page-%02d", page));
    }
    driver.openPage(Tr::tr("Campus review"));
    for (int step = 0; step < 5; ++step) {
        chooseTab(driver.visible<QTabBar>(Tr::tr("Steps")), step);
        if (step == 4)
            WindowDriver::clickRow(driver.visible<QTableView>(), 3);
        save(driver.window, folder, QString("step-%1").arg(step));
    }
    QTest::keySequence(&driver.window, QKeySequence("Ctrl+,"));
    for (int tab = 0; tab < 5; ++tab) {
        chooseTab(driver.visible<QTabBar>(Tr::tr("Privacy")), tab);
        save(*QApplication::activeModalWidget(), folder, QString("privacy-%1").arg(tab));
    }
}

void takeThoseOfTheManual(WindowDriver& driver, const QDir& folder) {
    for (const auto& [page, name] :
         {std::pair{"Explore", "explore"}, {"Routes", "routes"}, {"Report", "report"}, {"Campus review", "overview"}}) {
        driver.openPage(page);
        save(driver.window, folder, name);
    }
    driver.clickTab("2  Holidays and places");
    driver.click("Mark the quiet days");
    save(driver.window, folder, "holidays");
    driver.clickTab("5  Check-in list");
    WindowDriver::clickRow(driver.visible<QTableView>(), 3);
    save(driver.window, folder, "check-in");
    driver.openPage("Social ties");
    driver.clickTab("Ties");
    driver.window.workspace().clearSelection();
    WindowDriver::settle();
    WindowDriver::clickRow(driver.visible<QTableView>("Ties"), 0);
    save(driver.window, folder, "ties");
}

} // namespace

} // namespace wayglass

int main(int argc, char** argv) try {
    using namespace wayglass;
    const TestApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    qputenv("WAYGLASS_LANGUAGE", arguments.value(2, "en").toUtf8());
    installTranslations();
    applyTheme(arguments.value(3) == "dark" ? Theme::dark() : Theme::light());
    const QDir folder(arguments.value(1, "."));
    const QTemporaryDir home;
    makeSampleProject(home.filePath("Sample campus.wayglass"), {}, {}, {});

    WindowDriver driver;
    driver.window.resize(1280, 720);
    if (arguments.size() > 2)
        save(driver.window, folder, "welcome");
    driver.window.openProject(home.filePath("Sample campus.wayglass"));
    WindowDriver::settle();
    (arguments.size() > 2 ? takeEveryPage : takeThoseOfTheManual)(driver, folder);
    return 0;
} catch (const std::exception& error) {

    std::cerr << error.what() << '\n';
    return 1;
}
