#include "core/io/rejected_rows.h"
#include "core/privacy/disclosure.h"
#include "core/tasks/import_task.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

TEST(FileNames, AreShownOnlyWithIdentitiesAndErasedWithTheirPerson) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    const auto write = [&](const QString& name, const QByteArray& first, const QByteArray& second) {
        return scratch.write(name, "user,time,lat,lon\n" + first + ",2024-09-02 08:00,30.7,103.9\n" + second +
                                       ",2024-09-02 08:01,30.7,103.9\n" + first + ",junk,1,1\n");
    };
    const QStringList files{write("Carol's phone.csv", "c.diaz", "c.diaz"), write("dan.ito.csv", "d.ito", "d.ito"),
                            write("walk_C.Diaz_2024.csv", "d.ito", "c.diaz")};
    const ImportRequest request{findSources(files), "gps", {.zone = "UTC"}, true};
    importFiles(*project, request, {});
    const auto rejected = [&](const Disclosure& disclosure) {
        return csvOf(disclosure.shown(wordedRejections(project->load("gps").table("rejected"))));
    };
    EXPECT_THAT(rejected(Disclosure(*project)), testing::Not(testing::ContainsRegex("Carol|Diaz|ito")));
    EXPECT_THAT(rejected(Disclosure::revealing(*project, "test")),
                testing::StartsWith("file,line,reason\nCarol's phone.csv,4,the time cannot be read\n"));

    eraseOne(*project, "c.diaz");
    importFiles(*project, request, {});
    for (const char* trace : {"carol", "diaz"})
        EXPECT_FALSE(contentOf(project->path()).toLower().contains(trace)) << trace;
    EXPECT_THAT(rejected(Disclosure::revealing(*project, "test")), testing::HasSubstr("dan.ito.csv,4"));
}

} // namespace wayglass
