#include "core/privacy/disclosure.h"
#include "core/tasks/import_task.h"
#include "tests/support/exports.h"
#include "tests/support/scratch.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace wayglass {

TEST(Pseudonyms, AreKeyedAndNeverChange) {
    // HMAC-SHA-256, test case 2 of RFC 4231.
    const Pseudonyms pseudonyms("Jefe");
    EXPECT_EQ(pseudonyms.digest("what do ya want for nothing?").toHex().left(16), "5bdcc146bf60754e");
    EXPECT_EQ(pseudonyms.person("what do ya want for nothing?").toStdString(), "Flint Lark 16Z0NE");
    EXPECT_NE(Pseudonyms("other").person("1"), pseudonyms.person("1"));
}

TEST(Disclosure, NoExportedTableHoldsAnIdOrAnAddress) {
    const Scratch scratch;
    const auto project = scratch.sample();
    const QRegularExpression real("S24\\d{6}|([0-9a-f]{2}:){5}");
    ASSERT_TRUE(real.match(QString::fromStdString(csvOf(project->load("wifi").records()))).hasMatch());
    for (const EntryInfo& info : project->entries())
        for (const TableSummary& table : info.tables)
            EXPECT_FALSE(
                real.match(QString::fromStdString(exportedCsv(*project, Disclosure(*project), info.name, table.name)))
                    .hasMatch())
                << table.name.toStdString();
}

TEST(Disclosure, TheOrderOfRowsDoesNotGiveIdsAway) {
    const Scratch scratch;
    const auto project = scratch.sample();
    const Table people = Disclosure(*project).shown(project->load("ties").table("people"));
    EXPECT_TRUE(std::ranges::is_sorted(people["person"].codes));
    EXPECT_TRUE(std::ranges::is_sorted(people["person"].labels));
}

TEST(Disclosure, SmallGroupsAreWithheldUnlessRevealedAndLogged) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    EXPECT_EQ(exportedPartition(Disclosure(*project), {10, 9, 1}), "people\n10\n");
    EXPECT_EQ(exportedPartition(Disclosure::revealing(*project, "test"), {10, 9, 1}), "people\n10\n9\n1\n");
    EXPECT_EQ(project->accessLog()["action"].labels, QStringList{"reveal"});
}

TEST(Erasure, LeavesNoTraceAndKeepsThePersonOut) {
    const Scratch scratch;
    const auto project = scratch.sample();
    const QString id = "S24000017";
    const Table before = project->load("wifi").records();
    const QString device = before["device"].label(
        std::ranges::find(before["person"].codes, before["person"].codeOf(id)) - before["person"].codes.begin());
    ASSERT_TRUE(contentOf(project->path()).contains(id.toUtf8()));

    EXPECT_EQ(eraseOne(*project, Disclosure(*project).person(id)).results.removed,
              (QStringList{"stays", "routes", "ties", "link", "behaviour"}));
    EXPECT_EQ(project->info("wifi").count("people"), 149);
    const QString again = scratch.write(
        "again.csv", QString("user,mac,ap,start\n%1,aa,A,1725278700\n--,%2,A,1725278700\nother,bb,A,1725278700\n")
                         .arg(id, device)
                         .toUtf8());
    EXPECT_EQ(importFiles(*project, {findSources({again}), "again"}, {}).count("kept"), 1);
    EXPECT_FALSE(contentOf(project->path()).contains(id.toUtf8()));
    EXPECT_FALSE(contentOf(project->path()).contains(device.toUtf8()));
}

} // namespace wayglass
