#include "core/tasks/link_review.h"
#include "tests/app/window_steps.h"
#include "widgets/common/view_surface.h"
#include "widgets/common/workspace.h"
#include "widgets/tables/table_panel.h"

#include <QListWidget>
#include <QProcess>
#include <QSlider>
#include <QTableView>

namespace wayglass {

namespace {

std::size_t listedMatches(const WindowDriver& driver) {
    return static_cast<TableModel*>(driver.visible<QTableView>("Matches")->model())->listing()->rows.size();
}

} // namespace

TEST(LinkPage, FromTheThresholdToADecisionAndBack) {
    const Scratch scratch;
    const QString path = scratch.sample()->path();
    WindowDriver driver(path);
    Workspace& workspace = driver.window.workspace();
    driver.openPage("Linkage");
    EXPECT_THAT(&driver, Shows("Known pairs found"));
    const EntryInfo info = workspace.library()->project().info("link");
    EXPECT_EQ(workspace.disclosure().smallestExportedGroup(info), 10);
    EXPECT_GT(info.count("correct"), info.count("known_pairs") / 3);
    EXPECT_GE(10 * info.count("correct"), 9 * info.count("matches"));
    EXPECT_EQ(listedMatches(driver), info.count("matches"));
    QTest::keyClick(driver.visible<QSlider>(), Qt::Key_Home);
    WindowDriver::settle();
    EXPECT_EQ(listedMatches(driver), info.count("pairs"));
    EXPECT_THAT(&driver, Shows(QString("%1 were matched").arg(info.count("pairs"))));

    WindowDriver::clickRow(driver.visible<QTableView>("Matches"), 0);
    const QStringList pair = workspace.focus().people;
    ASSERT_EQ(pair.size(), 2);
    EXPECT_EQ(driver.surface("map")->view()->title, "Two trajectories and the places they share");
    EXPECT_EQ(driver.surface("timeline")->view()->title, "When the two were recorded");
    EXPECT_THAT(&driver, Shows("A known pair."));
    driver.click("Confirm");
    EXPECT_THAT(&driver, Shows("Confirmed"));
    for (const QString& id : pair) {
        EXPECT_FALSE(driver.visibleText().contains(id));
        EXPECT_FALSE(workspace.library()->project().annotations("match").at(0).people.contains(idInKey(id)));
    }

    WindowDriver::clickRow(driver.visible<QListWidget>("runnersUp"), 1);
    EXPECT_THAT(&driver, Shows("Not a known pair."));
    driver.click("Reject");
    EXPECT_THAT(&driver, Shows("% ×"));
    driver.window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&driver.window));
    QTest::keySequence(&driver.window, QKeySequence::Undo);
    WindowDriver::settle();
    EXPECT_FALSE(driver.visibleText().contains("% ×"));
    EXPECT_EQ(LinkReview(*Project::open(path)).about(pair[0], pair[1]), Decision::Confirmed);

    driver.clickTab("Embedding");
    workspace.clearSelection();
    WindowDriver::settle();
    const Table people = workspace.library()->load(info)->table("people");
    ViewSurface* embedding = driver.surface("embedding");
    WindowDriver::clickAt(embedding,
                          embedding->canvas().toScreen(Point{people["x"].reals[0], -people["y"].reals[0]} * 1e-4));
    EXPECT_EQ(workspace.focus().people.size(), 1);
}

TEST(LinkReview, AConfirmationDisplacesRivalsAndErasureForgetsIt) {
    const Scratch scratch;
    const auto project = scratch.sample();
    const Entry result = project->load("link");
    const Table& pairs = result.table("pairs");
    const Table& candidates = result.table("candidates");
    const QString a = pairs["a"].label(0);
    Row second = 0;
    while (candidates["a"].label(second) != a || candidates["rank"].integers[second] != 2)
        ++second;
    const auto review = [&](const QString& b) {
        QProcess program;
        program.start(WAYGLASS_PROGRAM, {"review", project->path(), "link", "--a", idInKey(a), "--b", b, "--decide",
                                         "confirmed", "--reveal"});
        program.waitForFinished();
        return QString::fromUtf8(program.readAllStandardOutput() + program.readAllStandardError());
    };
    EXPECT_EQ(review(pairs["b"].label(0)).count(",confirmed"), 1);
    const QString listed = review(candidates["b"].label(second));
    EXPECT_EQ(listed.count(",confirmed"), 1);
    EXPECT_EQ(listed.count(idInKey(a) + ','), 1);
    EXPECT_TRUE(listed.contains(idInKey(a) + ',' + candidates["b"].label(second)));
    EXPECT_TRUE(review("nobody").contains("not among the candidates"));

    eraseOne(*project, idInKey(a));
    EXPECT_EQ(LinkReview(*project).about(a, candidates["b"].label(second)), Decision::Open);
}

} // namespace wayglass
