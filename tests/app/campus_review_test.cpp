#include "core/tasks/campus_review.h"
#include "core/tasks/check_in_review.h"
#include "core/tasks/entry_edits.h"
#include "core/tasks/import_task.h"
#include "tests/app/window_steps.h"
#include "tests/support/documents.h"
#include "widgets/common/view_surface.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableWidget>

namespace wayglass {

namespace {

/// The simulated log, cut at a date.
std::array<QString, 2> splitLog(const Scratch& scratch, const QByteArray& firstLaterDay) {
    const QByteArrayList lines = contentOf(scratch.path("sessions.csv")).trimmed().split('\n');
    std::array<QByteArray, 2> parts{lines.first() + '\n', lines.first() + '\n'};
    for (const QByteArray& line : lines.mid(1))
        parts[line.mid(line.indexOf("2024-"), 10) >= firstLaterDay] += line + '\n';
    return {scratch.write("month.csv", parts[0]), scratch.write("later.csv", parts[1])};
}

void importThrough(const WindowDriver& driver, const QString& button, const QString& path) {
    chooseFileThrough(driver, button, path);
    driver.click("Import");
}

void tickFirstMatch(const WindowDriver& driver, const QString& name) {
    auto* list = driver.visible<QListWidget>("sensitive");
    typeOver(list->parentWidget()->findChild<QLineEdit*>(), name);
    WindowDriver::clickRow(list, 0);
    ASSERT_EQ(list->item(0)->checkState(), Qt::Checked);
}

/// The cells of one column of the check-in list, by person.
QMap<QString, QString> checkInColumn(const WindowDriver& driver, int column) {
    const QAbstractItemModel* model = driver.visible<QTableView>("Check-in list")->model();
    QMap<QString, QString> cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells[model->index(row, 0).data().toString()] = model->index(row, column).data().toString();
    return cells;
}

void openPrivacy(WindowDriver& driver, const QString& tab) {
    press(driver, QKeySequence("Ctrl+,"));
    driver.clickTab(tab);
}

} // namespace

TEST(CampusReview, FromFirstLaunchToAReportAndNextWeeksList) {
    const Scratch scratch;
    writeSimulation({.students = 300, .days = 42}, scratch.path(""), {});
    const auto [month, later] = splitLog(scratch, "2024-09-23");
    WindowDriver driver;
    driver.click("Review a campus…");
    typeOver(driver.visible<QLineEdit>("path"), scratch.path("new.wayglass"));
    driver.click("Create without a passphrase");
    EXPECT_FALSE(driver.button("Next")->isEnabled());
    importThrough(driver, "Choose a file: WiFi log", month);
    importThrough(driver, "Choose a file: Access points", scratch.path("access_points.csv"));
    importThrough(driver, "Choose a file: Roster", scratch.path("roster.csv"));
    driver.click("Next");

    auto* calendar = driver.visible<QTableWidget>("holidays");
    WindowDriver::clickAt(calendar->viewport(), calendar->visualItemRect(calendar->item(2, 1)).center());
    tickFirstMatch(driver, "Library");
    driver.click("Next");
    EXPECT_THAT(&driver, Shows("Days with records, holidays aside: 20."));
    driver.click("Run the review");
    EXPECT_THAT(&driver, Shows("were seen with regular companions"));
    for (const char* view : {"busiest", "map", "cohorts", "weeks"})
        EXPECT_FALSE(driver.surface(view)->view()->title.isEmpty());

    driver.clickTab("5  Check-in list");
    const QMap<QString, QString> firstList = checkInColumn(driver, 1);
    ASSERT_GT(firstList.size(), 1);
    WindowDriver::clickRow(driver.visible<QTableView>("Check-in list"), 0);
    typeOver(driver.visible<QLineEdit>("note"), "Spoke on Monday");
    driver.click("Contacted");
    EXPECT_EQ(checkInColumn(driver, 1).keys("Contacted"), QStringList{firstList.firstKey()});
    chooseFileThrough(driver, "One-student sheet…", scratch.path("sheet.pdf"));
    const QString sheet = pdfText(contentOf(scratch.path("sheet.pdf")));
    EXPECT_TRUE(sheet.contains(firstList.firstKey()) && sheet.contains("Contacted") && !sheet.contains("Monday"))
        << sheet.toStdString() << driver.visibleText().toStdString();

    driver.click("Go to the report");
    chooseFileThrough(driver, "Export PDF…", scratch.path("report.pdf"));
    const QString report = pdfText(contentOf(scratch.path("report.pdf")));
    for (const char* part :
         {"Contents", "Campus use", "Main routes", "Observed company by class", "Change by week",
          "Methods and parameters", "Holidays left out: 17 Sep", "Limits of the evidence", "names nobody"})
        EXPECT_TRUE(report.contains(part)) << part;
    EXPECT_FALSE(report.contains("Library") || report.contains("S2400") || report.contains(firstList.firstKey()));

    driver.openPage("Campus review");
    driver.clickTab("1  Files");
    importThrough(driver, "Add a newer export…", later);
    driver.clickTab("3  Data check");
    driver.click("Run the review");
    driver.clickTab("5  Check-in list");
    EXPECT_EQ(checkInColumn(driver, 1).keys("Contacted"), QStringList{firstList.firstKey()});
    const QMap<QString, QString> isNew = checkInColumn(driver, 2);
    EXPECT_FALSE(isNew.keys("New").isEmpty());
    for (const auto& [person, mark] : isNew.asKeyValueRange())
        EXPECT_EQ(mark == "New", !firstList.contains(person));

    openPrivacy(driver, "Access log");
    EXPECT_THAT(&driver, Shows("student sheet"));
}

TEST(CampusReview, AccessPointsArePlacedByClickingOnTheMap) {
    const Scratch scratch;
    const auto project =
        scratch.projectWith("user,ap,start\na,LIB-1,1725264000\na,LIB-2,1725265000\nb,GYM-1,1725264000\n");
    writeSimulation({.students = 10, .days = 1}, scratch.path(""), {});
    WindowDriver driver(project->path());
    driver.openPage("Campus review");
    driver.click("Place them on the map…");
    importThrough(driver, "Add a map or plan…", scratch.path("campus.geojson"));
    typeOver(driver.visible<QLineEdit>("search"), "lib");
    EXPECT_EQ(driver.visible<QLineEdit>("building")->text(), "LIB");
    auto* map = driver.visible<ViewSurface>("placingMap");
    const LatLon clicked = fromMercator(map->canvas().toWorld({200, 150}));
    WindowDriver::clickAt(map, {200, 150});
    ASSERT_TRUE(QTest::qWaitFor([&] { return driver.visibleText().contains("Without a position: 1 of 3."); }));
    driver.click("Save");

    const Table places = project->load("access-points").records();
    EXPECT_EQ(places["building"].labels, QStringList{"LIB"});
    EXPECT_LT(distanceMetres(Positions(places)[1], clicked), 3);
    driver.clickTab("3  Data check");
    EXPECT_THAT(&driver, Shows("1 of 3 access points have no position"));
}

TEST(ReportPage, PinsAreOrderedCaptionedUndoneAndFollowARenaming) {
    const Scratch scratch;
    const auto project = scratch.campus({.students = 40, .days = 3});
    WindowDriver driver(project->path());
    driver.click("Pin to the report");
    driver.openPage("Data");
    driver.click("Pin to the report");
    driver.openPage("Report");
    const std::vector<Pin> pinned = ReportPlan::load(*project).pins;
    ASSERT_EQ(pinned.size(), 2);

    typeOver(driver.visible<QPlainTextEdit>("caption"), "=1+1 <b>x</b> a&b\"");
    driver.click("Move down");
    ASSERT_TRUE(QTest::qWaitFor([&] { return ReportPlan::load(*project).pins.front() == pinned.back(); }));
    WindowDriver::settle();
    chooseFileThrough(driver, "Export PDF…", scratch.path("report.pdf"));
    EXPECT_TRUE(pdfText(contentOf(scratch.path("report.pdf"))).contains("Figure 2. =1+1 <b>x</b> a&b\""));

    driver.click("Take out of the report");
    ASSERT_TRUE(QTest::qWaitFor([&] { return ReportPlan::load(*project).pins.size() == 1; }));
    WindowDriver::settle();
    press(driver, QKeySequence::Undo);
    EXPECT_EQ(driver.visible<QListWidget>("pins")->count(), 2);

    renameEntry(*project, project->info("wifi"), "log");
    EXPECT_EQ(ReportPlan::load(*project).pins.back().entry, "log");
}

TEST(PrivacyDialog, ShowsARostersColumnWhenTheUserSaysSo) {
    const Scratch scratch;
    WindowDriver driver(scratch.projectWith("student,Tutor\nS1,Okonkwo\nS2,Okonkwo\n")->path());
    driver.openPage("Data");
    EXPECT_THAT(&driver, testing::Not(Shows("Okonkwo")));
    openPrivacy(driver, "Rosters");
    QTest::keyClick(driver.visible<QComboBox>("column:tutor"), Qt::Key_Down);
    driver.click("Apply");
    driver.openPage("Data");
    EXPECT_THAT(&driver, Shows("Okonkwo"));
}

TEST(PrivacyDialog, SetsAPassphraseErasesAndAsksBeforeDroppingRecords) {
    const Scratch scratch;
    const QString path = scratch.campus({.students = 20, .days = 2})->path();
    WindowDriver driver(path);
    openPrivacy(driver, "Erasure");
    typeOver(driver.visible<QLineEdit>("person"), "S24000007");
    driver.click("Erase…");
    driver.click("Erase");
    EXPECT_FALSE(contentOf(path).contains("S24000007"));
    EXPECT_TRUE(contentOf(path).contains("S24000008"));

    openPrivacy(driver, "Passphrase");
    typeOver(driver.visible<QLineEdit>("passphrase"), "open sesame");
    EXPECT_FALSE(driver.button("Set the passphrase")->isEnabled());
    typeOver(driver.visible<QLineEdit>("repeated"), "open sesame");
    driver.click("Set the passphrase");
    EXPECT_FALSE(contentOf(path).contains("S24000008"));

    openPrivacy(driver, "Rules");
    typeOver(driver.visible<QSpinBox>("retention"), "30");
    driver.click("Apply");
    EXPECT_THAT(&driver, Shows("cannot be undone"));
    driver.click("Cancel");
    const EntryInfo withheld = Project::open(path, "open sesame")->info("wifi");
    EXPECT_EQ(withheld.count("rows") + withheld.count("expired"), 0);
    openPrivacy(driver, "Rules");
    driver.click("Destroy expired records…");
    EXPECT_THAT(&driver, Shows(QLocale().toString(withheld.count("withheld_rows"))));
    driver.click("Destroy");
    EXPECT_EQ(Project::open(path, "open sesame")->info("wifi").count("expired"), withheld.count("withheld_rows"));
}

} // namespace wayglass
