#include "tests/app/window_steps.h"
#include "widgets/common/view_surface.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>

namespace wayglass {

TEST(Window, AmbiguousDatesAreAQuestion) {
    const Scratch scratch;
    WindowDriver driver;
    createProjectByDropping(driver, scratch, {scratch.write("log.csv", "user,ap,start\n1,A,01/02/2024 08:00\n")});
    EXPECT_FALSE(driver.button("Import")->isEnabled());
    QTest::keyClick(driver.visible<QComboBox>("dateOrder"), Qt::Key_Down);
    WindowDriver::settle();
    EXPECT_THAT(&driver, Shows("Thu 1 February 2024"));
    EXPECT_TRUE(driver.button("Import")->isEnabled());
}

TEST(Window, ACorrectedRoleIsRememberedForTheSameHeader) {
    const Scratch scratch;
    WindowDriver driver;
    createProjectByDropping(driver, scratch, {scratch.write("log.csv", "kid,ap,start\nann,A,1725278700\n")});
    EXPECT_FALSE(driver.button("Import")->isEnabled());
    QTest::keyClick(driver.visible<QComboBox>("kid"), Qt::Key_Down);
    WindowDriver::settle();
    driver.click("Import");
    EXPECT_EQ(driver.visible<QLabel>("People")->text(), "1");

    driver.drop({scratch.write("next.csv", "kid,ap,start\nbo,A,1725278700\n")});
    EXPECT_THAT(&driver, Shows("as you last set them"));
    EXPECT_TRUE(driver.button("Import")->isEnabled());
}

TEST(Window, ABadFileGetsAMessageAndChangesNothing) {
    const Scratch scratch;
    const QString path = scratch.sample()->path();
    const QByteArray before = contentOf(path);
    WindowDriver driver(path);
    driver.drop({scratch.write("bad.csv", "user,ap,start\n1,A,1725278700\n" + QByteArray("1,A,soon\n").repeated(300))});
    driver.click("Import");
    EXPECT_THAT(&driver, Shows("as on line 3: the time cannot be read"));
    EXPECT_TRUE(contentOf(path) == before);
}

TEST(Window, ThePreviewMapsPositionsInTheChosenSystem) {
    const Scratch scratch;
    WindowDriver driver;
    createProjectByDropping(driver, scratch,
                            {scratch.write("aps.csv", "spot id,ap,northing,easting\n1,A,3320113,500000\n")});
    EXPECT_THAT(&driver, Shows("seem to be projected"));
    EXPECT_FALSE(driver.button("Import")->isEnabled());
    typeOver(driver.visible<QComboBox>("coordinates")->lineEdit(), "EPSG:32650");
    EXPECT_THAT(&driver, Shows("117.0000° E"));
    EXPECT_TRUE(driver.visible<ViewSurface>("previewMap")->view());
    driver.click("Import");
    EXPECT_THAT(&driver, Shows("converted from EPSG:32650"));
}

TEST(Window, ADroppedFolderGetsOnePreviewForEachKindOfFile) {
    const Scratch scratch;
    scratch.write("autumn/1.csv", "user,ap,start\nann,A,1725278700\n");
    scratch.write("autumn/2.csv", "user,ap,start\nbo,A,1725278700\nbo,A,1725278700\nbo,A,soon\n");
    scratch.write("autumn/aps.csv", "ap,lat,lon\nA,30,104\n");
    WindowDriver driver;
    createProjectByDropping(driver, scratch, {scratch.path("autumn")});
    driver.click("Import");
    driver.click("Cancel");
    ASSERT_EQ(driver.window.workspace().entries().size(), 1U);
    for (const auto& [figure, value] : {std::pair{"Kept", "2"}, {"Duplicate", "1"}, {"Period", "2 Sep 2024"}})
        EXPECT_EQ(driver.visible<QLabel>(figure)->text(), value);
    WindowDriver::clickAt(driver.visible<QLabel>("Rejected"), {4, 10});
    WindowDriver::settle();
    EXPECT_THAT(&driver, Shows("the time cannot be read"));
    driver.clickTab("People");
    EXPECT_THAT(&driver, Shows("100%"));
}

TEST(Window, AppendingRenamingAndDeletingAreUndoneAndRedone) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    const Project& project = driver.window.workspace().library()->project();
    const qint64 rows = project.info("wifi").count("rows");
    driver.openPage("Data");
    chooseFileThrough(driver, "Add files…", scratch.write("more.csv", "user,ap,start\nnew,A,1725278700\n"));
    driver.click("Import");
    EXPECT_EQ(project.info("wifi").count("rows"), rows + 1);
    driver.click("Rename (F2)");
    typeOver(driver.visible<QDialog>()->findChild<QLineEdit*>(), "autumn");
    driver.click("OK");
    driver.click("Delete");
    EXPECT_FALSE(project.find("autumn") || project.find("wifi"));
    driver.openPage("Routes");
    EXPECT_THAT(&driver, Shows("changed or deleted"));

    for (int step = 0; step < 3; ++step)
        press(driver, QKeySequence::Undo);
    EXPECT_EQ(project.info("wifi").count("rows"), rows);
    EXPECT_FALSE(project.info("routes").isOutdated);
    press(driver, QKeySequence::Redo);
    press(driver, QKeySequence::Redo);
    EXPECT_EQ(project.load("autumn").records().rowCount(), std::size_t(rows + 1));
}

} // namespace wayglass
