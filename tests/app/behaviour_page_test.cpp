#include "core/tasks/analysis_task.h"
#include "tests/app/window_steps.h"
#include "tests/support/pictures.h"
#include "tests/support/planted_habits.h"
#include "widgets/charts/matrix_view.h"
#include "widgets/common/view_surface.h"

#include <QTableView>

namespace wayglass {

namespace {

QString projectWithHabits(const Scratch& scratch) {
    const auto project = scratch.projectWith(messagesOfStreams(plantHabits(90, 3, 1)));
    runAnalysis(*project, {"behaviour", "behaviour", {{"data", "data"}}, {{"clusters", 3}}}, {});
    return project->path();
}

void enterInto(const WindowDriver& driver, const QString& editor, const QString& text) {
    typeOver(driver.visible<QLineEdit>(editor), text);
    QTest::keyClick(driver.visible<QLineEdit>(editor), Qt::Key_Return);
    WindowDriver::settle();
}

void chooseCluster(const WindowDriver& driver, int row) {
    WindowDriver::clickRow(driver.visible<QTableView>("Clusters"), row);
    WindowDriver::settle();
}

} // namespace

TEST(BehaviourPage, TheLassoAndAClickSelectPeopleAndShowTheirChain) {
    const Scratch scratch;
    WindowDriver driver(projectWithHabits(scratch));
    driver.openPage("Behaviour");
    const Workspace& workspace = driver.window.workspace();
    const Table people = workspace.library()->project().load("behaviour").table("people");
    ViewSurface* surface = driver.surface("embedding");
    const auto dotOf = [&](Row row) {
        return surface->canvas().toScreen({people["x"].reals[row], -people["y"].reals[row]});
    };
    QPolygonF dots;
    QStringList ids;
    for (Row row = 0; row < people.rowCount(); row += 3) {
        dots << dotOf(row);
        ids << people["person"].label(row);
    }
    driver.click("Select an area");
    WindowDriver::drag(surface, dots.boundingRect().adjusted(-3, -3, 3, 3));
    WindowDriver::settle();
    EXPECT_EQ(workspace.focus().people, ids);

    WindowDriver::clickAt(surface, dotOf(2));
    WindowDriver::settle();
    ASSERT_EQ(workspace.focus().people.size(), 1);
    EXPECT_THAT(&driver, Shows("events: mostly one partner"));
    driver.clickTab("Chain");
    EXPECT_EQ(driver.surface("chain")->view()->title,
              "Chain of " + workspace.disclosure().person(workspace.focus().people.first()));
    driver.clickTab("Transitions");
    for (const QString& state : dynamic_cast<const MatrixView&>(*driver.surface("transitions")->view()).rows)
        EXPECT_FALSE(state.startsWith('q')) << "a partner's id is shown";
}

TEST(BehaviourPage, ANameShowsEverywhereAndCanBeUndone) {
    const Scratch scratch;
    WindowDriver driver(projectWithHabits(scratch));
    driver.openPage("Behaviour");
    chooseCluster(driver, 1);
    EXPECT_EQ(driver.window.workspace().focus().people.size(), 30);
    enterInto(driver, "clusterName", "<b>Chatty");
    EXPECT_THAT(&driver, Shows("<b>Chatty"));
    const auto exportedName = [&] {
        return viewOf(Project::open(driver.window.workspace().library()->project().path()), "behaviour", "embedding")
            ->legend.at(1)
            .text;
    };
    EXPECT_EQ(driver.surface("embedding")->view()->legend.at(1).text, "2 · <b>Chatty");
    EXPECT_EQ(exportedName(), "2 · <b>Chatty");
    press(driver, QKeySequence::Undo);
    EXPECT_FALSE(exportedName().contains("Chatty"));
    driver.click("Colour maps by cluster");
    EXPECT_EQ(driver.window.workspace().focus().colourBy, "behaviour/cluster");
}

TEST(BehaviourPage, LabelledSeedsGuideKnn) {
    const Scratch scratch;
    WindowDriver driver(projectWithHabits(scratch));
    driver.openPage("Behaviour");
    for (int cluster = 0; cluster < 3; ++cluster) {
        chooseCluster(driver, cluster);
        enterInto(driver, "seedLabel", "kind " + QString::number(cluster));
    }
    press(driver, QKeySequence::Undo);
    QTest::keyClick(driver.visible<QWidget>("method"), Qt::Key_Down);
    driver.click("Run");
    EXPECT_THAT(&driver, Shows("Labelled seeds: 60."));
    EXPECT_THAT(&driver, Shows("kind 1"));
}

TEST(BehaviourPage, ExportsOfWifiDataWithholdSmallClusters) {
    const Scratch scratch;
    const auto project = scratch.sample();
    runAnalysis(
        *project,
        {"behaviour", "places", {{"data", "wifi"}, {"roster", "roster"}}, {{"clusters", 16}, {"min-interactions", 10}}},
        {});
    const auto large = std::ranges::count_if(project->load("places").table("clusters")["people"].integers,
                                             [](qint64 people) { return people >= 10; });
    ASSERT_LT(large, 16);
    EXPECT_EQ(std::ssize(viewOf(project, "places", "embedding")->legend), large);
    EXPECT_EQ(viewOf(project, "places", "embedding", {}, false)->legend.size(), 16U);
    const ViewPtr confusion = viewOf(project, "places", "confusion");
    EXPECT_THAT(dynamic_cast<const MatrixView&>(*confusion).values,
                testing::Each(testing::AnyOf(testing::IsNan(), testing::Ge(10))));
}

} // namespace wayglass
