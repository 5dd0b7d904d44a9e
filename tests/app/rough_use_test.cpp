#include "core/tasks/entry_edits.h"
#include "core/tasks/import_task.h"
#include "tests/app/window_steps.h"
#include "tests/support/monkey.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTextBrowser>

namespace wayglass {

namespace {

/// Starts a run of the page's analysis, and returns while it is under way.
void startRun(WindowDriver& driver, const QString& page) {
    driver.openPage(page);
    QAbstractButton* run = driver.button("Run");
    WindowDriver::clickAt(run, run->rect().center());
    ASSERT_NE(driver.window.workspace().currentTask(), nullptr);
}

/// What a screen reader would have no name for.
QStringList namelessControls(const QWidget& top) {
    QStringList nameless;
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        const QObject* parent = widget->parent();
        const bool isPartOfAnother = qobject_cast<const QAbstractSpinBox*>(parent) ||
                                     qobject_cast<const QComboBox*>(parent) || qobject_cast<const QLineEdit*>(parent);
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || isPartOfAnother ||
            widget->inherits("QScrollArea") || widget->inherits("QTabBar"))
            continue;
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool hasLabel = std::ranges::contains(top.findChildren<QLabel*>(), widget, &QLabel::buddy);
        if (widget->accessibleName().isEmpty() && !hasLabel && !(button && !button->text().isEmpty()) &&
            !widget->inherits("QLabel"))
            nameless << QString(widget->metaObject()->className()) + ' ' + widget->objectName();
    }
    return nameless;
}

} // namespace

TEST(RoughUse, TenThousandRandomClicksAndKeysLeaveAProjectThatOpens) {
    const Scratch scratch;
    const QString path = scratch.sample({.students = 30, .days = 5})->path();
    const QByteArray fresh = contentOf(path);
    WindowDriver driver;
    Monkey monkey(driver, unsigned(qEnvironmentVariableIntValue("WAYGLASS_TEST_SEED")));
    for (int round = 0; round < 10; ++round) {
        // Sooner or later everything has been deleted, so each round has the sample afresh.
        const QString copy = scratch.write(QString("round-%1.wayglass").arg(round), fresh);
        // What the last round has queued would only take time.
        for (const CommandQueue::Ticket& ticket : driver.window.workspace().commands())
            ticket.progress.cancel();
        driver.window.openProject(copy);
        ASSERT_TRUE(QTest::qWaitFor([&] { return driver.window.windowTitle().startsWith(QFileInfo(copy).baseName()); },
                                    300'000));
        for (int step = 0; step < 1000; ++step)
            monkey.act();
        while (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            dialog->reject();
        const Project& project = driver.window.workspace().library()->project();
        project.reading([&] {
            for (const EntryInfo& entry : project.entries(INT64_MIN))
                EXPECT_EQ(project.loadWhole(entry).tables.size(), entry.tables.size());
        });
    }
    for (const CommandQueue::Ticket& ticket : driver.window.workspace().commands())
        ticket.progress.cancel();
}

TEST(RoughUse, ACrashTellsTheLastActionsAndTheStack) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto crash = [] {
        WindowDriver driver;
        Monkey monkey(driver, 1);
        monkey.act();
        std::abort();
    };
    EXPECT_DEATH(crash(), "Last actions with seed 1.*\n1 (click|drag|key) .*abort");
}

TEST(RoughUse, ClosingSwitchingAndDeletingDuringAJobAreSafe) {
    const Scratch scratch;
    const auto project = scratch.campus({.students = 400, .days = 14});
    const QString other = scratch.projectWith("user,ap,start\na,A,1725264000\n")->path();
    const auto expectOnlyWholeResults = [&] {
        WindowDriver::settle();
        for (const EntryInfo& entry : project->entries())
            EXPECT_EQ(project->load(entry.name).tables.size(), entry.isResult ? 7 : entry.tables.size());
    };
    {
        WindowDriver driver(project->path());
        startRun(driver, "Social ties");
    }
    expectOnlyWholeResults();

    WindowDriver driver(project->path());
    startRun(driver, "Social ties");
    driver.window.openProject(other);
    expectOnlyWholeResults();
    EXPECT_EQ(driver.window.workspace().entries().size(), 1);
    EXPECT_EQ(Project::open(other)->entries().size(), 1);

    driver.window.openProject(project->path());
    WindowDriver::settle();
    startRun(driver, "Social ties");
    driver.window.workspace().edit("Delete",
                                   [wifi = project->info("wifi")](Project& open) { deleteEntry(open, wifi); });
    expectOnlyWholeResults();
    EXPECT_FALSE(project->find("wifi"));
    for (const EntryInfo& entry : project->entries())
        EXPECT_EQ(entry.isOutdated, entry.isResult);
}

TEST(RoughUse, APageMayCloseBeneathItsFileDialog) {
    const Scratch scratch;
    const QString other = scratch.projectWith("user,ap,start\na,A,1725264000\n")->path();
    WindowDriver driver(scratch.campus({.students = 10, .days = 1})->path());
    QTimer::singleShot(0, &driver.window, [&] { driver.window.openProject(other); });
    driver.click("Export table");
    EXPECT_EQ(driver.window.workspace().entries().size(), 1);
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST(Desktop, EveryPageHasNamedControlsAndAPageOfTheManual) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample({.students = 30, .days = 5})->path());
    auto* pages = driver.visible<QListWidget>("navigation");
    for (int page = 0; page < pages->count(); ++page) {
        press(driver, QKeySequence::NextChild);
        SCOPED_TRACE(pages->currentItem()->text().toStdString());
        EXPECT_EQ(namelessControls(driver.window).join(", ").toStdString(), "");
        EXPECT_LE(driver.window.minimumSizeHint().width(), 1280);
        press(driver, Qt::Key_F1);
        auto* manual = driver.visible<QTextBrowser>();
        EXPECT_GT(manual->toPlainText().size(), 1000);
        EXPECT_EQ(manual->verticalScrollBar()->value() > 0, manual->source().hasFragment());
        manual->window()->close();
    }
}

TEST(Desktop, TheLayoutIsRemembered) {
    const Scratch scratch;
    const QString path = scratch.campus({.students = 10, .days = 1})->path();
    QList<int> sizes;
    {
        WindowDriver driver(path);
        auto* splitter = driver.visible<QSplitter>();
        const QList<int> before = splitter->sizes();
        WindowDriver::drag(splitter->handle(1), {{2, 2}, {-20, -20}, {-40, -40}});
        sizes = splitter->sizes();
        ASSERT_NE(sizes, before);
    }
    EXPECT_EQ(WindowDriver(path).visible<QSplitter>()->sizes(), sizes);
    QSettings().remove("layout");
}

} // namespace wayglass
