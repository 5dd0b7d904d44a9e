#include "core/io/data_facts.h"
#include "core/privacy/erasure.h"
#include "core/tasks/import_task.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

namespace {

Edit deletionOf(const EntryInfo& entry) {
    return {{entry.id, entry.name}, {0, entry.name}};
}

} // namespace

TEST(Edits, DeletingMarksResultsAndUndoingClearsTheMark) {
    const Scratch scratch;
    const auto project = scratch.sample();
    for (const char* name : {"wifi", "access-points"}) {
        const Entry before = project->load(name);
        applyEdit(*project, deletionOf(before.info), true);
        EXPECT_FALSE(project->find(name));
        EXPECT_TRUE(project->info("routes").isOutdated);
        applyEdit(*project, deletionOf(before.info).reversed(), true);
        EXPECT_FALSE(project->info("routes").isOutdated);
        EXPECT_EQ(csvOf(Project::open(project->path())->load(name).records()), csvOf(before.records()));
    }
}

TEST(Edits, ResultsFollowARenamedDataSet) {
    const Scratch scratch;
    const auto project = scratch.sample();
    const qint64 id = project->info("wifi").id;
    EXPECT_THROW(applyEdit(*project, {{id, "wifi"}, {id, "roster"}}, false), UsageError);
    EXPECT_THROW(applyEdit(*project, {{id, "wifi"}, {id, "a/b"}}, false), UsageError);
    applyEdit(*project, {{id, "wifi"}, {id, "autumn'; --"}}, false);
    EXPECT_EQ(project->info("ties").inputs["data"], "autumn'; --");
    EXPECT_FALSE(project->info("ties").isOutdated);
}

TEST(Edits, DeletedRecordsLeaveTheFileAndUndoBringsBackNobodyErased) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    const auto load = [&](const char* name, const char* text) {
        return importFiles(project, {findSources({scratch.write("a.csv", text)}), name}, {});
    };
    load("friends", "a,b\nann,bo\n");
    const EntryInfo roster = load("roster", "student,class\nann,unmistakable\n");
    applyEdit(*project, deletionOf(roster), true);
    EXPECT_FALSE(contentOf(project->path()).contains("unmistakable"));
    erasePerson(*project, "ann", describeDataSet, {});
    EXPECT_THAT(errorOf([&] { applyEdit(*project, deletionOf(roster).reversed(), true); }),
                testing::HasSubstr("erased or set aside since"));
}

TEST(Edits, AnUndoDoesNotOverwriteANewerChange) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    const ImportRequest request{findSources({scratch.write("a.csv", "a,b\nann,bo\n")}), "friends", {}, true};
    const EntryInfo first = importFiles(project, request, {});
    importFiles(project, request, {});
    EXPECT_THAT(errorOf([&] { applyEdit(*project, deletionOf(first), true); }), testing::HasSubstr("in the meantime"));
    EXPECT_TRUE(project->find("friends"));
}

TEST(Appending, AnOpenSessionIsReplacedByItsClosedSelf) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    for (const char* rows :
         {"ann,A,1725278700,\nann,B,1725278700,\n", "ann,A,1725278700,1725278760\n", "ann,A,1725278700,\n"})
        importFiles(project,
                    {findSources({scratch.write("a.csv", "user,ap,start,end\n" + QByteArray(rows))}), "log", {}, true},
                    {});
    EXPECT_EQ(csvOf(project->load("log").records()), "person,place,start,end\nann,B,2024-09-02T12:05:00+00:00,\n"
                                                     "ann,A,2024-09-02T12:05:00+00:00,2024-09-02T12:06:00+00:00\n");
}

TEST(Appending, ConvertedPositionsAreNotMixedByOversight) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    ImportRequest request{
        findSources({scratch.write("a.csv", "ap,lat,lon\nA,30,104\n")}), "aps", {.coordinates = "GCJ-02"}, true};
    importFiles(project, request, {});
    EXPECT_EQ(importFiles(project, request, {}).count("duplicate"), 1);
    request.options = {};
    EXPECT_THAT(errorOf([&] { importFiles(project, request, {}); }), testing::HasSubstr("were in GCJ-02"));
}

} // namespace wayglass
