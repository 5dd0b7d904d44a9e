#include "core/views/next_place/moment.h"
#include "tests/app/window_steps.h"
#include "tests/support/loopback_server.h"
#include "widgets/common/view_surface.h"
#include "widgets/map/map_view.h"
#include "widgets/map/online_map.h"
#include "widgets/tables/table_model.h"

#include <QComboBox>
#include <QTableView>

namespace wayglass {

TEST(NextPlacePage, StepsTriesAPlaceAndRenamesOneWithUndo) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    const Workspace& workspace = driver.window.workspace();
    driver.openPage("Next place");
    WindowDriver::clickRow(driver.visible<QTableView>("People"), 0);
    EXPECT_THAT(&driver, Shows("They went to: "));
    driver.click("Next visit");
    const EntryInfo info = workspace.library()->project().info("next-place");
    const PathMoment moment(*workspace.library(), info, workspace.focusOn(info));
    EXPECT_EQ(moment.visit, std::ssize(moment.model->histories.learnt(moment.person)) + 1);

    // The saved model gives what the run did.
    const Entry result = workspace.library()->project().load("next-place");
    const Table& saved = result.table("predictions");
    const auto row = Row(std::ranges::find(saved["person"].codes, moment.person) - saved["person"].codes.begin() + 1);
    EXPECT_EQ(saved["predicted"].codes[row], moment.guesses[0].site);

    ViewSurface* map = driver.surface("map");
    WindowDriver::clickAt(map, map->canvas().toScreen(toMercator(moment.site(moment.guesses[0].site).position)));
    WindowDriver::settle();
    EXPECT_THAT(workspace.focusOn(info).page[whatIfKey], testing::ElementsAre(moment.guesses[0].site));
    driver.click("Back to what happened");

    auto* name = driver.visible<QLineEdit>("Name");
    const QString before = name->text();
    typeOver(name, "Granny's");
    QTest::keyClick(name, Qt::Key_Return);
    WindowDriver::settle();
    EXPECT_TRUE(dynamic_cast<const MapView&>(*map->view()).find("Granny's"));
    QTest::keyClick(map, Qt::Key_Z, Qt::ControlModifier);
    WindowDriver::settle();
    EXPECT_EQ(name->text(), before);

    const LoopbackServer server([](const QString&) {
        return R"({"lat":"31.6","lon":"117","display_name":"Bean, High Street","class":"amenity","type":"cafe","address":{}})";
    });
    OnlineMap{.geocoderAddress = server.address()}.save();
    driver.click("Next visit");
    driver.click("Ask the geocoder");
    OnlineMap().save();
    ASSERT_TRUE(QTest::qWaitFor([&] { return name->text() == "Bean"; }, 20'000));
    WindowDriver::settle();
    EXPECT_EQ(driver.visible<QComboBox>("Category")->currentText(), "Food");
}

TEST(TravelModePage, ACellOfTheMatrixShowsItsLegs) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample()->path());
    driver.openPage("Travel mode");
    ViewSurface* matrix = driver.surface("confusion");
    WindowDriver::clickAt(matrix, {75, 12});
    WindowDriver::settle();
    const std::int64_t legs =
        driver.window.workspace().library()->project().load("travel-mode").table("confusion")["legs"].integers[0];
    EXPECT_EQ(driver.surface("map")->view()->subtitle, QString("Legs: %1 · Walk, taken for Walk").arg(legs));
    const auto* table = static_cast<TableModel*>(driver.visible<QTableView>("Legs")->model());
    EXPECT_EQ(std::ssize(table->listing()->rows), legs);
}

} // namespace wayglass
