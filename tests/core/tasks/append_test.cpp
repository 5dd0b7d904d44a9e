#include "core/tasks/analysis_task.h"
#include "core/tasks/campus_review.h"
#include "core/tasks/import_task.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

TEST(Appending, AnOpenSessionIsReplacedByItsClosedSelf) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    for (const char* rows :
         {"ann,A,1725278700,\nann,B,1725278700,\n", "ann,A,1725278700,1725278760\n", "ann,A,1725278700,\n"})
        importFiles(*project,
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
    importFiles(*project, request, {});
    EXPECT_EQ(importFiles(*project, request, {}).count("duplicate"), 1);
    request.options = {};
    EXPECT_THAT(errorOf([&] { importFiles(*project, request, {}); }), testing::HasSubstr("were in GCJ-02"));
}

TEST(Appending, TheNewerRowOfARosterWinsWhateverTheAlphabet) {
    for (const auto& [earlier, later] : {std::pair<QByteArray, QByteArray>{"A", "Z"}, {"Z", "A"}}) {
        const Scratch scratch;
        const auto project = scratch.projectWith("user,ap,start\nann,A,1725264000\nbo,A,1725264000\n");
        addText(*project, "roster", "student,class,hall\nann," + earlier + ",Fir\nbo," + earlier + ",Fir\n");
        const EntryInfo roster = addText(*project, "roster", "student,Class\nANN," + later + "\nbo," + earlier + '\n');
        EXPECT_EQ(std::tuple(roster.count("kept"), roster.count("replaced"), roster.count("duplicate")),
                  std::tuple(1, 1, 1));
        EXPECT_EQ(csvOf(project->load("roster").records()),
                  ("id,class,hall\nann," + later + ",Fir\nbo," + earlier + ",Fir\n").toStdString());
        const QString terms =
            scratch.write("terms.csv", "student,class\nann," + earlier + "\nbo,B\nann," + later + "\ncy,B\ndi,B\n");
        importFiles(*project, {findSources({terms}), "terms", {.kind = Kind::Roster}}, {});
        runAnalysis(*project, {"ties", "ties", {{"data", "data"}, {"roster", "terms"}}}, {});
        EXPECT_EQ(project->load("ties").table("people")["class"].label(0), later);
    }
}

TEST(Appending, TheNewerPlaceWinsButKeepsAPositionThatItLacks) {
    const Scratch scratch;
    const auto project = scratch.projectWith("ap,building,lat,lon\nA,Zoo,31,104\nB,Zoo,31,104\n");
    placeAccessPoints(*project, "data", {{"B", {{}, {32, 105}}}});
    addText(*project, "data", "ap,building,lat,lon\na,Arts,30,103\nB,Arts,,\n");
    EXPECT_EQ(csvOf(project->load("data").records()), "id,lat,lon,building\nB,32,105,Arts\na,30,103,Arts\n");
}

} // namespace wayglass
