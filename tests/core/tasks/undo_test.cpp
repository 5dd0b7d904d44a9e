#include "core/tasks/check_in_review.h"
#include "core/tasks/entry_edits.h"
#include "core/tasks/import_task.h"
#include "core/tasks/report_plan.h"
#include "core/tasks/undo_stack.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <random>

namespace wayglass {

/// A project as a window has it open, and as another program has.
class Undoing : public testing::Test {
protected:
    void step(const std::function<void()>& change) {
        change();
        history.record({"Step"});
    }

    void remove(const QString& name) {
        step([&] { deleteEntry(*project, project->info(name)); });
    }

    Scratch scratch;
    std::shared_ptr<Project> project =
        scratch.projectWith("user,ap,start\nann,Hall,1725264000\nann,Clinic,1725274000\nbo,Hall,1725264000\n");
    std::shared_ptr<Project> other = Project::open(project->path());
    UndoStack history{*project};
};

TEST(Edits, DeletingMarksResultsAndUndoingClearsTheMark) {
    const Scratch scratch;
    const auto project = scratch.sample();
    UndoStack history(*project);
    for (const char* name : {"wifi", "access-points"}) {
        const Entry before = project->load(name);
        deleteEntry(*project, before.info);
        history.record({"Delete"});
        EXPECT_FALSE(project->find(name));
        EXPECT_TRUE(project->info("routes").isOutdated);
        history.undo();
        EXPECT_FALSE(project->info("routes").isOutdated);
        EXPECT_EQ(csvOf(Project::open(project->path())->load(name).records()), csvOf(before.records()));
    }
}

TEST(Edits, ResultsFollowARenamedDataSet) {
    const Scratch scratch;
    const auto project = scratch.sample();
    const EntryInfo wifi = project->info("wifi");
    EXPECT_THROW(renameEntry(*project, wifi, "roster"), UsageError);
    EXPECT_THROW(renameEntry(*project, wifi, "a/b"), UsageError);
    renameEntry(*project, wifi, "autumn'; --");
    EXPECT_EQ(project->info("ties").inputs["data"], "autumn'; --");
    EXPECT_FALSE(project->info("ties").isOutdated);
}

TEST_F(Undoing, DeletedRecordsLeaveTheFileAndUndoBringsBackNobodyErased) {
    step([&] { addText(*project, "roster", "student,class\nann,unmistakable\n"); });
    remove("roster");
    EXPECT_FALSE(contentOf(project->path()).contains("unmistakable"));
    eraseOne(*other, "ann");
    EXPECT_THAT(errorOf([&] { history.undo(); }), testing::HasSubstr("erased or set aside since"));
    EXPECT_FALSE(project->find("roster"));
}

TEST_F(Undoing, BringsBackNoRowOfAPlaceThatAnotherProgramHasMarked) {
    remove("data");
    markSensitive(*other, {"Clinic"});
    EXPECT_THAT(errorOf([&] { history.undo(); }), testing::HasSubstr("erased or set aside since"));
    EXPECT_FALSE(project->find("data"));
}

TEST_F(Undoing, OverwritesNoNewerChangeAndLeavesOthersAlone) {
    step([&] { recordFollowUp(*project, "bo", FollowUp::State::Dismissed, "mine"); });
    step([&] { addText(*project, "friends", "a,b\nann,bo\n"); });
    step([&] { recordFollowUp(*project, "ann", FollowUp::State::Contacted, "mine"); });
    recordFollowUp(*other, "ann", std::nullopt, "theirs");
    addText(*other, "friends", "a,b\nann,cy\n");
    EXPECT_THAT(errorOf([&] { history.undo(); }), testing::HasSubstr("another program"));
    EXPECT_THAT(errorOf([&] { history.undo(); }), testing::HasSubstr("in the meantime"));
    history.undo();
    EXPECT_EQ(project->info("friends").count("rows"), 2);
    EXPECT_EQ(CheckInReview(*project).about("ann").note, "theirs");
    EXPECT_EQ(CheckInReview(*project).about("bo").note, "");
}

TEST_F(Undoing, AReportKeepsThePinsThatOthersHaveAddedOrTakenOut) {
    changeReportPlan(*project, [](ReportPlan& plan) { plan.pins = {{"data", "map"}, {"data", "days"}}; });
    const ReportPlan earlier = ReportPlan::load(*project);
    changeReportPlan(*other, [](ReportPlan& plan) { plan.pins = {plan.pins[0], {"data", "week"}}; });
    ReportPlan later = earlier;
    later.pins[0].caption = "mine";
    later.pins[1].caption = "gone";
    reviseReportPlan(*project, earlier, later);
    EXPECT_EQ(ReportPlan::load(*project).pins, (std::vector<Pin>{{"data", "map", {}, "mine"}, {"data", "week"}}));
}

TEST_F(Undoing, AnyRunOfStepsIsUndoneAndRedoneThroughTheSameStates) {
    const auto state = [&] {
        QStringList parts;
        for (const EntryInfo& entry : project->entries())
            parts << entry.name + QString::number(entry.id) +
                         QString::fromStdString(csvOf(project->load(entry).records()));
        for (const Annotation& each : project->annotations())
            parts << each.kind + each.subject + each.people.join(',') + jsonText(each.value);
        return parts.join('\n').toStdString();
    };
    std::mt19937 random(1);
    for (int round = 0; round < 5; ++round) {
        std::vector<std::string> states{state()};
        while (states.size() < 10) {
            const QByteArray text = QByteArray::number(uint(random() % 1000));
            const std::vector<EntryInfo> entries = project->entries();
            const EntryInfo& any = entries[random() % entries.size()];
            const std::array<std::function<void()>, 5> changes{
                [&] { addText(*project, "roster" + text.right(1), "student,class\nann," + text + '\n'); },
                [&] { renameEntry(*project, any, unusedEntryName("renamed", entries)); },
                [&] { entries.size() > 1 ? deleteEntry(*project, any) : void(); },
                [&] { recordFollowUp(*project, "ann", FollowUp::State(random() % 3), text); },
                [&] {
                    changeReportPlan(*project,
                                     [&](ReportPlan& plan) { plan.pins.insert(plan.pins.begin(), {any.name, text}); });
                }};
            step(changes[random() % changes.size()]);
            if (state() != states.back())
                states.push_back(state());
        }
        for (std::size_t index = states.size() - 1; index-- > 0;) {
            history.undo();
            ASSERT_EQ(state(), states[index]);
        }
        for (std::size_t index = 1; index < states.size(); ++index) {
            history.redo();
            ASSERT_EQ(state(), states[index]);
        }
    }
}

} // namespace wayglass
