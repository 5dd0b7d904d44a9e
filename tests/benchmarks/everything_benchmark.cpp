// Takes its work from the registries, so a new analysis or view is timed without a change here.
// `--commands PROJECT` prints a title and a command line for each; `PROJECT [PATTERN]` goes through the window's pages.

#include "core/analysis/analysis.h"
#include "core/privacy/disclosure.h"
#include "core/store/project.h"
#include "tests/app/window_steps.h"
#include "tests/benchmarks/stopwatch.h"
#include "widgets/catalogue/registry.h"
#include "widgets/panels/view_panel.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QRegularExpression>
#include <QTabBar>
#include <QTableView>

#include <print>

namespace wayglass {

namespace {

void printCommand(const QString& title, const QStringList& arguments) {
    std::println("{}\t{}", title.toStdString(), arguments.join('\t').toStdString());
}

/// Those of the first row that names somebody.
QStringList firstPeople(const Entry& entry) {
    QStringList people;
    for (const Table& table : entry.tables)
        for (const Column& column : table.columns)
            if (column.type == ColumnType::Person && table.rowCount() > 0)
                people << column.label(0);
    return people;
}

void printAnalyses(const QString& path, const EntryInfo& result) {
    QStringList call{"analyze", path, result.type, "--name", "again"};
    for (const auto& [role, name] : result.inputs.asKeyValueRange())
        if (role != "truth")
            call << "--" + role << name;
    const std::vector<Parameter>& parameters = analysisCalled(result.type).parameters;
    for (const Parameter& parameter : parameters)
        if (const QString column = result.parameters[parameter.id].toString();
            !parameter.columnOf.isEmpty() && !column.isEmpty())
            call << "--" + parameter.id << column;
    const auto method = std::ranges::find(parameters, "method", &Parameter::id);
    if (method == parameters.end())
        return printCommand("analyze " + result.type, call);
    for (const Choice& choice : method->choices)
        printCommand("analyze " + result.type + ' ' + choice.id, call + QStringList{"--method", choice.id});
}

void printExports(const QString& path, const Entry& entry, const Disclosure& disclosure) {
    const EntryInfo& info = entry.info;
    for (const ViewType& type : viewsOf(info)) {
        QStringList people;
        for (const QString& person : firstPeople(entry).mid(0, std::max(type.people, 0)))
            people << "--person" << disclosure.person(person);
        const QString view = info.name + '/' + type.id;
        for (const QString format : {"pdf", "svg", "png"})
            printCommand("figure " + view + ' ' + format,
                         QStringList{"figure", path, view, "--out", "figure." + format} + people);
        printCommand("numbers " + view, QStringList{"table", path, view, "--view", "--out", "table.csv"} + people);
    }
    for (const TableSummary& table : info.tables)
        if (const QString name = info.name + '/' + table.name; table.rows > 0 && table.name != "model")
            printCommand("table " + name, {"table", path, name, "--out", "table.csv"});
}

void printCommands(const QString& path) {
    const auto project = Project::open(path);
    const Disclosure disclosure(*project);
    for (const EntryInfo& info : project->entries()) {
        if (info.isResult)
            printAnalyses(path, info);
        printExports(path, project->load(info.name), disclosure);
    }
    printCommand("campus", {"campus", path, "--data", "wifi", "--places", "access-points", "--roster", "roster"});
    for (const QString name : {"campus", "all"})
        printCommand("report " + name, {"report", path, "--template", name, "--out", "report.pdf"});
    printCommand("delete a result", {"delete", path, "again"});
}

template <class T>
QList<QPointer<T>> inSight(const WindowDriver& driver) {
    QList<QPointer<T>> found;
    for (QWidget* widget : driver.window.findChildren<QWidget*>())
        if (T* each = dynamic_cast<T*>(widget); each && widget->isVisible())
            found << each;
    return found;
}

void clickEveryTab(WindowDriver& driver, const std::string& page) {
    for (const QPointer<QTabBar>& tabs : inSight<QTabBar>(driver))
        for (int tab = tabs ? tabs->count() - 1 : -1; tabs && tab >= 0; --tab)
            if (tabs->isVisible() && tabs->isTabVisible(tab) && tab != tabs->currentIndex())
                measure(page + ": " + tabs->tabText(tab).toStdString(), [&] { tabs->setCurrentIndex(tab); });
}

void tourPage(WindowDriver& driver, const QString& title) {
    const std::string page = title.toStdString();
    measure(page, [&] { driver.openPage(title); });
    clickEveryTab(driver, page);
    for (const QPointer<ViewPanel>& panel : inSight<ViewPanel>(driver).mid(0, 1)) {
        measure(page + ": preview an export", [&] { panel->exportFigure(); });
        if (QWidget* dialog = QApplication::activeModalWidget())
            dialog->close();
    }
    for (const QPointer<QTableView>& table : inSight<QTableView>(driver).mid(0, 1)) {
        if (table->model()->rowCount() == 0)
            continue;
        measure(page + ": select a row", [&] { WindowDriver::clickRow(table, 0); });
        clickEveryTab(driver, page + ", selected");
        measure(page + ": select nothing", [&] { driver.window.workspace().clearSelection(); });
    }
    if (std::ranges::contains(allAnalyses(), title, &Analysis::title) && !qEnvironmentVariableIsSet("SKIP_RUNS"))
        measure(page + ": run", [&] { driver.click("Run"); });
    if (title == "Report")
        measure(page + ": export", [&] { chooseFileThrough(driver, "Export PDF…", QDir().absoluteFilePath("w.pdf")); });
    QFile::remove("w.pdf");
}

void tour(WindowDriver& driver) {
    const QRegularExpression only(QCoreApplication::arguments().value(2));
    const auto* pages = driver.visible<QListWidget>("navigation");
    for (int page = 0; page < pages->count(); ++page)
        if (const QString title = pages->item(page)->text(); only.match("window " + title).hasMatch())
            tourPage(driver, title);
    for (QAction* action : driver.window.findChildren<QAction*>())
        if (action->text() == "Dark theme")
            measure("change the theme", [&] { action->trigger(); });
}

} // namespace

} // namespace wayglass

int main(int argc, char** argv) try {
    if (argc != 3 || QByteArrayView(argv[1]) != "--commands")
        return wayglass::runTour(argc, argv, wayglass::tour);
    const wayglass::TestApplication application(argc, argv);
    wayglass::printCommands(QCoreApplication::arguments().at(2));
    return 0;
} catch (const std::exception& error) {

    std::fputs(error.what(), stderr);
    return 1;
}
