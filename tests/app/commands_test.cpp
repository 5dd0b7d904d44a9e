#include "core/privacy/disclosure.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/report_plan.h"
#include "tests/app/program.h"
#include "tests/app/window_steps.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListWidget>
#include <QSemaphore>
#include <QTabBar>

namespace wayglass {

namespace {

/// Holds a window's commands back until it goes, so that what follows is given while one is under way.
class HeldCommands {
public:
    explicit HeldCommands(WindowDriver& driver) {
        const auto wait = [gate = m_gate](Project&, const Progress&) {
            gate->acquire();
            return QString();
        };
        driver.window.workspace().perform({.run = wait, .isBrief = true});
    }

    ~HeldCommands() { m_gate->release(); }

    Q_DISABLE_COPY_MOVE(HeldCommands)

private:
    std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
};

bool eventually(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 120'000);
}

void pressWithoutWaiting(WindowDriver& driver, const QKeySequence& keys) {
    driver.window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&driver.window));
    QTest::keySequence(&driver.window, keys);
}

void clickWithoutWaiting(const WindowDriver& driver, const QString& text) {
    QAbstractButton* button = driver.button(text);
    WindowDriver::clickAt(button, button->rect().center());
}

void eraseWithoutWaiting(WindowDriver& driver, const QString& id) {
    pressWithoutWaiting(driver, QKeySequence("Ctrl+,"));
    auto* tabs = driver.visible<QTabBar>("Privacy");
    WindowDriver::clickAt(tabs, tabs->tabRect(2).center());
    QTest::keyClicks(driver.visible<QLineEdit>("person"), id);
    QTest::keyClick(driver.visible<QLineEdit>("person"), Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return driver.visibleText().contains("wifi · rows: "); }));
    clickWithoutWaiting(driver, "Erase");
    ASSERT_TRUE(eventually([] { return QApplication::activeModalWidget() == nullptr; }));
}

} // namespace

class Commands : public testing::Test {
protected:
    Commands() { runAnalysis(*project, {"ties", "ties", {{"data", "wifi"}, {"roster", "roster"}}}, {}); }

    bool fileHolds(const char* text) const { return contentOf(project->path()).contains(text); }

    Scratch scratch;
    std::shared_ptr<Project> project = scratch.campus({.students = 20, .days = 3});
};

TEST_F(Commands, ASecondErasureWaitsForTheFirst) {
    WindowDriver driver(project->path());
    {
        const HeldCommands held(driver);
        eraseWithoutWaiting(driver, "S24000001");
        eraseWithoutWaiting(driver, "S24000002");
        EXPECT_THAT(&driver, Shows("Erasing · waiting: 1"));
        EXPECT_NE(driver.window.focusWidget(), driver.button("Cancel")) << "a stray key must not stop the erasure";
    }
    WindowDriver::settle();
    EXPECT_FALSE(fileHolds("S24000001") || fileHolds("S24000002"));
    EXPECT_EQ(project->info("ties").count("people"), 18);
}

TEST_F(Commands, QuittingDuringAnErasureAsksAndDoesAsItIsTold) {
    for (const auto& [answer, quits, erases] :
         {std::tuple{"Stop and quit", true, false}, {"Cancel", false, true}, {"Finish, then quit", true, true}}) {
        SCOPED_TRACE(answer);
        const QByteArray id = quits ? "S24000001" : "S24000002";
        WindowDriver driver(project->path());
        {
            const HeldCommands held(driver);
            eraseWithoutWaiting(driver, id);
            pressWithoutWaiting(driver, QKeySequence("Ctrl+Q"));
            EXPECT_THAT(&driver, Shows("Not finished yet: Erasing."));
            clickWithoutWaiting(driver, answer);
            EXPECT_TRUE(driver.window.isVisible());
        }
        WindowDriver::settle();
        EXPECT_NE(driver.window.isVisible(), quits);
        EXPECT_NE(fileHolds(id.constData()), erases);
    }
}

TEST_F(Commands, QuittingKeepsWhatWasJustTypedWithoutAsking) {
    WindowDriver driver(project->path());
    driver.openPage("Report");
    QTest::keyClicks(driver.visible<QLineEdit>("title"), "Last words");
    driver.window.close();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    WindowDriver::settle();
    EXPECT_FALSE(driver.window.isVisible());
    EXPECT_EQ(ReportPlan::load(*project).title, "Last words");
}

TEST_F(Commands, QuickEditsAreAllKeptAndEachIsAStep) {
    WindowDriver driver(project->path());
    {
        const HeldCommands held(driver);
        for (int pin = 0; pin < 3; ++pin)
            clickWithoutWaiting(driver, "Pin to the report");
        pressWithoutWaiting(driver, QKeySequence::Undo);
    }
    WindowDriver::settle();
    for (const std::size_t pins : {2, 1, 0}) {
        EXPECT_EQ(ReportPlan::load(*project).pins.size(), pins);
        press(driver, QKeySequence::Undo);
    }
}

TEST_F(Commands, TwoQuickRunsGiveTwoResults) {
    WindowDriver driver(project->path());
    driver.openPage("Social ties");
    {
        const HeldCommands held(driver);
        clickWithoutWaiting(driver, "Run");
        clickWithoutWaiting(driver, "Run");
    }
    WindowDriver::settle();
    EXPECT_EQ(driver.visible<QListWidget>("runs")->count(), 3);
}

TEST_F(Commands, WhatAnotherProgramChangesShowsAndIsNotUndone) {
    WindowDriver driver(project->path());
    driver.openPage("Social ties");
    driver.clickTab("People");
    const QString pseudonym = Disclosure(*project).person("S24000003");
    ASSERT_THAT(&driver, Shows(pseudonym));
    ASSERT_EQ(wayglass(scratch, "erase campus.wayglass --person S24000003 --rerun").status, 0);
    ASSERT_TRUE(eventually([&] { return !driver.visibleText().contains(pseudonym); }));
    WindowDriver::settle();
    driver.clickTab("People");
    EXPECT_THAT(&driver,
                testing::AllOf(Shows(Disclosure(*project).person("S24000004")), testing::Not(Shows(pseudonym))));

    driver.openPage("Data");
    ASSERT_EQ(wayglass(scratch, "rename campus.wayglass roster classes").status, 0);
    ASSERT_TRUE(eventually([&] { return driver.visibleText().contains("classes\n"); }));
    WindowDriver::settle();
    WindowDriver::clickRow(driver.visible<QListWidget>("dataSets"), 1);
    ASSERT_THAT(&driver, Shows("WiFi log. "));
    driver.click("Delete");
    ASSERT_EQ(wayglass(scratch, "rules campus.wayglass --sensitive Library").status, 0);
    press(driver, QKeySequence::Undo);
    EXPECT_FALSE(project->find("wifi"));
}

TEST_F(Commands, AFileThatAnotherProgramHasEncryptedIsAskedFor) {
    WindowDriver driver(project->path());
    project->changePassphrase("new");
    EXPECT_TRUE(eventually([&] { return driver.visibleText().contains("needs a passphrase"); }));
}

TEST_F(Commands, OpeningOffersToDestroyWhatHasExpiredAndEveryPageCopesIfThatIsDeclined) {
    keepDays(*project, 30);
    const QByteArray before = contentOf(project->path());
    WindowDriver driver(project->path());
    EXPECT_THAT(&driver, Shows("have expired, and are withheld"));
    driver.click("Cancel");
    auto* pages = driver.visible<QListWidget>("navigation");
    for (int page = 0; page < pages->count(); ++page)
        WindowDriver::clickRow(pages, page);
    driver.openPage("Social ties");
    EXPECT_THAT(&driver, Shows("\"ties\" is withheld"));
    EXPECT_THROW(driver.visible<QWidget>("banner"), std::runtime_error);
    EXPECT_EQ(contentOf(project->path()), before);
}

TEST_F(Commands, AccessPointsCannotBePlacedBeforeThereIsAMap) {
    WindowDriver driver(project->path());
    driver.openPage("Campus review");
    driver.clickTab("1  Files");
    driver.click("Place them on the map…");
    typeOver(driver.visible<QLineEdit>("search"), "lib");
    // The map is built anew when the project changes.
    Q_EMIT driver.window.workspace().entriesChanged();
    driver.button("Place at the middle of the map")->click();
    EXPECT_FALSE(driver.button("Save")->isEnabled());
    WindowDriver::settle();
    driver.click("Place at the middle of the map");
    const qint64 before = project->info("aps").id;
    driver.click("Save");
    EXPECT_NE(project->info("aps").id, before);
    press(driver, QKeySequence::Undo);
    EXPECT_EQ(project->info("aps").id, before);
}

TEST(DataPage, SaysAndChangesWhosePeopleADataSetsAre) {
    const Scratch scratch;
    const QByteArray text = "user,time,lat,lon\n1,1725264000,10,1\n2,1725264000,10,2\n";
    const auto project = scratch.projectWith(text);
    WindowDriver driver(project->path());
    driver.drop({scratch.write("lima.csv", text)});
    EXPECT_EQ(driver.visible<QComboBox>("people")->currentText(), "As the ids show");
    driver.click("Import");
    EXPECT_THAT(&driver, Shows("in no other data set"));
    driver.click("People…");
    QTest::keyClick(driver.visible<QComboBox>("people"), Qt::Key_Down);
    driver.click("Apply");
    EXPECT_THAT(&driver, Shows("taken to be those of: data."));
}

TEST(ReadOnlyProject, OpensAndExportsInTheWindow) {
    const Scratch scratch;
    const QString path = scratch.campus({.students = 10, .days = 1})->path();
    QFile::setPermissions(path, QFile::ReadOwner);
    WindowDriver driver(path);
    EXPECT_TRUE(driver.window.windowTitle().contains("read-only"));
    driver.openPage("Data");
    chooseFileThrough(driver, "Export table", scratch.path("out.csv"));
    EXPECT_GT(contentOf(scratch.path("out.csv")).size(), 100);
    driver.click("Delete");
    EXPECT_THAT(&driver, Shows("is read-only"));
}

} // namespace wayglass
