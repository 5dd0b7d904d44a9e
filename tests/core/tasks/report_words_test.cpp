#include "core/tasks/campus_review.h"
#include "core/tasks/import_task.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

TEST(ReportWords, TheTemplatesAreWordedWhenShownUntilTheUserTypes) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    CampusResults results;
    results.log = {.id = 1, .name = "wifi"};
    changeReportPlan(*project, [&](ReportPlan& plan) { plan.pins = results.pins(); });
    EXPECT_FALSE(contentOf(project->path()).contains("Campus use"));

    const ReportPlan earlier = ReportPlan::load(*project);
    ReportPlan later = earlier;
    later.pins.front().setCaption({});
    reviseReportPlan(*project, earlier, later);
    const Pin pin = ReportPlan::load(*project).pins.front();
    EXPECT_EQ(pin.shownHeading(), "Campus use");
    EXPECT_EQ(pin.shownCaption(), "");
}

TEST(ReportWords, DoNotCountTheRowsAtSensitivePlaces) {
    const EntryInfo log{.facts = {{"sensitive", 7}}};
    EXPECT_EQ(notesOnDataSet(log).size(), 1);
    EXPECT_EQ(notesOnDataSet(log, Readership::ReportReaders), QStringList());
}

} // namespace wayglass
