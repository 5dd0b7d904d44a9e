#include "core/tasks/activity_labels.h"
#include "core/views/signal/recording_owner.h"
#include "tests/app/window_steps.h"
#include "tests/support/pictures.h"
#include "tests/support/plain_motion.h"
#include "widgets/common/view_surface.h"
#include "widgets/common/workspace.h"
#include "widgets/tables/table_panel.h"

#include <QComboBox>
#include <QProcess>
#include <QTableView>

namespace wayglass {

namespace {

/// A point of a view whose tooltip has this text.
QPointF pointSaying(const ViewSurface& surface, const QString& text) {
    for (int y = 0; y < surface.height(); y += 5)
        for (int x = 0; x < surface.width(); x += 5)
            if (surface.view()->hit(QPointF(x, y), surface.canvas()).tooltip.contains(text))
                return QPointF(x + 2, y + 2);
    throw std::runtime_error("nothing says " + text.toStdString());
}

/// Between two shares of the signal's width.
void labelStretch(const WindowDriver& driver, double from, double to, const QString& activity) {
    ViewSurface* signal = driver.surface("signal");
    const double y = signal->height() - 24;
    WindowDriver::drag(signal, QPolygonF(QList<QPointF>{{from * signal->width(), y}, {to * signal->width(), y}}));
    WindowDriver::settle();
    typeOver(driver.visible<QComboBox>("Activity to label with")->lineEdit(), activity);
    driver.click("Set label");
}

} // namespace

TEST(ActivityPage, FromAnUnlabelledRecordingToAModel) {
    const Scratch scratch;
    const QString path = scratch.projectWith(PlainMotion{.people = 1, .hasLabels = false}.csv())->path();
    WindowDriver driver(path);
    EXPECT_EQ(driver.surface("signal")->view()->title, "Phone sensors");
    driver.openPage("Activity");
    driver.click("Run");
    EXPECT_THAT(&driver, Shows("nothing to learn from yet"));
    labelStretch(driver, 0.12, 0.35, "still");
    labelStretch(driver, 0.42, 0.65, "moving");
    labelStretch(driver, 0.75, 0.95, "mistake");
    EXPECT_EQ(driver.surface("signal")->view()->legend.back().text, "mistake");
    driver.window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&driver.window));
    driver.surface("signal")->setFocus();
    QTest::keySequence(&driver.window, QKeySequence::Undo);
    WindowDriver::settle();
    EXPECT_EQ(driver.surface("signal")->view()->legend.back().text, "moving");
    driver.click("Train again");
    EXPECT_THAT(&driver, Shows("learnt from one person"));
    ViewSurface* signal = driver.surface("signal");
    const auto tooltipAt = [&](double second) {
        return signal->view()
            ->hit(signal->canvas().toScreen(Point{second, 0.2}), signal->canvas())
            .tooltip.toStdString();
    };
    EXPECT_THAT(tooltipAt(30), testing::HasSubstr("Labelled: moving\nPredicted: moving\nx = "));
    EXPECT_THAT(tooltipAt(1), testing::HasSubstr("Predicted: still"));
    EXPECT_FALSE(driver.visibleText().contains("subject"));
}

TEST(ActivityPage, ACellLeadsToItsWindowsAndTraitsToAVerdict) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    const Focus& focus = driver.window.workspace().focus();
    driver.openPage("Activity");
    EXPECT_THAT(&driver, Shows("synthetic-week"));
    const double whole = driver.surface("signal")->canvas().world.width();
    WindowDriver::clickAt(driver.surface("confusion"),
                          pointSaying(*driver.surface("confusion"), "typing, taken for browsing"));
    WindowDriver::settle();
    const auto listing = static_cast<TableModel*>(driver.visible<QTableView>("Review")->model())->listing();
    ASSERT_FALSE(listing->rows.empty());
    for (const Row row : listing->rows)
        EXPECT_EQ(listing->text(row, 0) + '>' + listing->text(row, 1), "typing>browsing");
    ViewSurface* signal = driver.surface("signal");
    EXPECT_LT(signal->canvas().world.width(), whole / 3);
    EXPECT_NO_THROW(pointSaying(*signal, "Labelled: typing\nPredicted: browsing"));

    WindowDriver::clickAt(signal, pointSaying(*signal, "m/s²"));
    WindowDriver::settle();
    const TimeSpan marked = driver.pageOf("activity")[stretchKey].value();
    EXPECT_EQ(marked.first, marked.second);
    EXPECT_TRUE(driver.surface("spectrum")->view()->subtitle.contains("2.6 s from"));
    driver.clickTab("Profile");
    EXPECT_TRUE(driver.surface("profile")->view()->subtitle.startsWith(
        driver.window.workspace().disclosure().person(focus.people.at(0))));

    driver.openPage("Traits");
    QTest::keyClick(driver.visible<QComboBox>("trait"), Qt::Key_Down);
    driver.click("Run");
    EXPECT_THAT(&driver, Shows("Predicting \"stress\" from activity is no better than chance."));
}

TEST(ActivityPage, TheCommandLineLabelsToo) {
    const Scratch scratch;
    const auto project = scratch.projectWith(PlainMotion{.people = 1, .hertz = 5}.csv());
    const auto label = [&](const QStringList& options) {
        QProcess program;
        program.start(WAYGLASS_PROGRAM, QStringList{"label", project->path(), "data", "--reveal", "--person",
                                                    "subject0", "--from", "2024-09-02T08:00:05.5"} +
                                            options);
        program.waitForFinished();
        return (program.readAllStandardOutput() + program.readAllStandardError()).toStdString();
    };
    EXPECT_THAT(label({"--to", "2024-09-02T08:00:09", "--activity", "nap"}),
                testing::HasSubstr("2024-09-02T08:00:09+00:00,nap"));
    EXPECT_EQ(ActivityLabels(*project).of("subject0").at(0).start,
              PlainMotion::startSecond * microsPerSecond + 5'500'000);
    EXPECT_EQ(viewOf(project, "data", "signal")->legend.back().text, "nap");
    EXPECT_THAT(label({"--activity", "nap"}), testing::HasSubstr("--to"));
    EXPECT_EQ(label({"--to", "2024-09-02T08:00:09", "--restore"}), "person,start,end,activity\n");
}

} // namespace wayglass
