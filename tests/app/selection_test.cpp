#include "core/analysis/ties/ties_schema.h"
#include "core/analysis/visits/stays_schema.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/place_editing.h"
#include "core/views/explore/map_numbers.h"
#include "core/views/ties/campus_numbers.h"
#include "tests/app/program.h"
#include "tests/app/window_steps.h"
#include "widgets/catalogue/registry.h"
#include "widgets/common/view_surface.h"

#include <QComboBox>
#include <QJsonArray>
#include <QTableView>

namespace wayglass {

namespace {

constexpr unsigned saturdayAndSunday = 0b1100000;

std::shared_ptr<Project> campusWithStaysAndTies(const Scratch& scratch) {
    auto project = scratch.campus({.students = 80, .days = 14});
    EXPECT_EQ(wayglass(scratch, "analyze campus.wayglass stays --data wifi --places aps --name stays").status, 0);
    EXPECT_EQ(wayglass(scratch, "analyze campus.wayglass ties --data stays --name ties").status, 0);
    return project;
}

ListedRows tableOf(const LibraryPtr& library, const QString& entry, const QString& table, const Focus& focus) {
    const EntryInfo& info = requireEntry(entry, library->entries());
    const std::vector<TableType> types = tablesOf(info);
    const auto type = std::ranges::find(types, table, [](const TableType& each) { return each.schema->name(); });
    return listRows(*library, info, *type, focus, {});
}

ListedRows numbersOf(const LibraryPtr& library, const QString& entry, const QString& view, const Focus& focus) {
    const EntryInfo& info = requireEntry(entry, library->entries());
    return listNumbers({.library = library, .entry = info, .view = viewCalled(info, view), .focus = focus}, {});
}

} // namespace

TEST(SharedSelection, MapAndTablesAgreeOnTheWeekend) {
    const Scratch scratch;
    const auto library = std::make_shared<Library>(campusWithStaysAndTies(scratch));
    Focus weekend;
    weekend.weekdays = saturdayAndSunday;
    const auto hoursInTable = [&](const Focus& focus) {
        return std::ranges::max((*tableOf(library, "stays", "places", focus).table)[staysSchema.places.hours]);
    };
    const double hoursOnMap = (*numbersOf(library, "stays", "map", weekend).table)[mapPlaces.hours].front();
    EXPECT_NEAR(hoursInTable(weekend), hoursOnMap, 0.1);
    EXPECT_LT(hoursOnMap, hoursInTable({}) / 2);

    const ListedRows records = tableOf(library, "wifi", "records", weekend);
    const Clock clock(records.entry->info.zone);
    ASSERT_FALSE(records.rows.empty());
    for (const Row row : records.rows) {
        const int first = weekdayOf(clock.toWallTime((*records.table)["start"].integers[row]));
        const int last = weekdayOf(clock.toWallTime((*records.table)["end"].integers[row]));
        ASSERT_TRUE(first >= 5 || last >= 5) << row;
    }
}

TEST(SharedSelection, ManyPeopleAreACrowdInSocialTiesAndNoPair) {
    const Scratch scratch;
    const auto project = campusWithStaysAndTies(scratch);
    const Focus crowd{{peopleIn(*project, project->info("ties")).first(12)}};
    const ListedRows statuses = numbersOf(std::make_shared<Library>(project), "ties", "statuses", crowd);
    const std::vector<std::int64_t>& counts = (*statuses.table)[statusCounts.people];
    EXPECT_EQ(std::reduce(counts.begin(), counts.end()), 12);

    WindowDriver driver(project->path());
    driver.window.workspace().changeFocus([&](Focus& focus) { focus = crowd; });
    driver.openPage("Social ties");
    EXPECT_NO_THROW(driver.surface("network"));
    EXPECT_NO_THROW(driver.surface("statuses"));
    EXPECT_THROW(driver.clickTab("Evidence"), std::runtime_error);
}

TEST(SharedSelection, ARenamedPlaceHasItsNameInEveryTableAndView) {
    const Scratch scratch;
    const auto project = campusWithStaysAndTies(scratch);
    const QString before = project->load("stays")[staysSchema.places.place].label(0);
    ASSERT_EQ(wayglass(scratch, QString(R"(name campus.wayglass stays --place "%1" --as Interim)").arg(before)).status,
              0);
    ASSERT_EQ(wayglass(scratch, "name campus.wayglass stays --place Interim --as Lighthouse").status, 0);
    for (const char* table :
         {"stays/places", "stays/stays", "stays/map", "ties/visits", "wifi/map", "wifi/occupancy"}) {
        const std::string printed = wayglass(scratch, QString("table campus.wayglass %1").arg(table)).out;
        EXPECT_TRUE(printed.contains("Lighthouse")) << table;
        EXPECT_FALSE(printed.contains(before.toStdString())) << table;
    }
}

TEST(SharedSelection, LeavesTheRestOfTheRosterOutOfAnAnalysis) {
    const Scratch scratch;
    const auto project = scratch.campus({.students = 80, .days = 7});
    AnalysisRequest request{"ties", "ties", {{"data", "wifi"}, {"roster", "roster"}}};
    request.selection.people = peopleIn(*project, project->info("wifi")).first(30);
    EXPECT_EQ(runAnalysis(*project, request, {})[tiesSchema.peopleCount], 30);
}

TEST(SharedSelection, IsMarkedOrSaidNotToApply) {
    const Scratch scratch;
    campusWithStaysAndTies(scratch);
    const std::string week = wayglass(scratch, "table campus.wayglass wifi/week --weekdays sat --hours 7-8").out;
    EXPECT_THAT(week, testing::ContainsRegex(",selected\n.*\n6,7,[0-9.,]*,1\n6,8,[0-9.,]*,0\n"));
    for (const char* command :
         {"table campus.wayglass ties/people", "figure campus.wayglass ties/statuses --out a.svg"})
        EXPECT_THAT(wayglass(scratch, QString(command) + " --hours 7-9").error, testing::HasSubstr("does not apply"));
}

TEST(Info, ListsTheColumnsThatTablePrints) {
    const Scratch scratch;
    const QString path = scratch.sample({.students = 40, .days = 7})->path();
    const QJsonDocument info = wayglass(scratch, "info " + path).json();
    for (const QJsonValue result : info["results"].toArray()) {
        for (const QString& table : result["tables"].toObject().keys()) {
            const QString what = result["name"].toString() + '/' + table;
            const QString printed = QString::fromStdString(wayglass(scratch, "table " + path + ' ' + what).out);
            EXPECT_EQ(printed.section('\n', 0, 0),
                      result["tables"][table]["columns"].toVariant().toStringList().join(','))
                << what.toStdString();
        }
    }
}

TEST(Window, ExploreShowsTunedStays) {
    const Scratch scratch;
    WindowDriver driver(campusWithStaysAndTies(scratch)->path());
    driver.openPage("Explore");
    QTest::keyClick(driver.visible<QComboBox>("data"), Qt::Key_Down);
    WindowDriver::settle();
    EXPECT_EQ(driver.surface("map")->view()->title, "Stays and places");
    EXPECT_EQ(driver.visible<QTableView>("People")->model()->rowCount(), 80);
    driver.clickTab("Occupancy");
    EXPECT_FALSE(driver.surface("occupancy")->view()->legend.empty());
}

TEST(Window, AFailureStaysOnItsPage) {
    const Scratch scratch;
    WindowDriver driver(scratch.campus({.students = 20, .days = 2})->path());
    driver.openPage("Routes");
    driver.window.workspace().edit("Break", [](Project&) { throw Error("It broke."); });
    WindowDriver::settle();
    EXPECT_THAT(&driver, Shows("It broke."));
    driver.openPage("Data");
    EXPECT_THAT(&driver, testing::Not(Shows("It broke.")));
    driver.openPage("Routes");
    EXPECT_THAT(&driver, Shows("It broke."));
    driver.click("Dismiss");
    EXPECT_THAT(&driver, testing::Not(Shows("It broke.")));
}

} // namespace wayglass
