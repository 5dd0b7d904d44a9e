#include "tests/app/program.h"

#include <QJsonArray>

namespace wayglass {

using testing::HasSubstr;

TEST(Annotations, AreSetFromTheCommandLineAndSurviveARerunAndSomebodyElsesErasure) {
    const Scratch scratch;
    const auto project = scratch.sample({.students = 60, .days = 10});
    const auto run = [&](const QString& verb, const QString& arguments) {
        const Outcome outcome = wayglass(scratch, verb + " sample.wayglass " + arguments);
        EXPECT_EQ(outcome.status, 0) << arguments.toStdString() << outcome.error;
        return outcome.out;
    };
    const auto membersOf = [&](const QString& result, std::int64_t cluster) {
        const Table people = project->load(result).table("people");
        QStringList ids;
        for (Row row = 0; row < people.rowCount(); ++row)
            if (people["cluster"].integers[row] == cluster)
                ids << people["person"].label(row);
        return ids;
    };
    const QStringList named = membersOf("behaviour", 2);
    run("name", "behaviour --cluster 2 --as Devoted");
    run("name", "stays --place Library --as \"Old Library\" --category sport");
    run("seed", "behaviour --label calm --person " + named[0] + " --person " + named[1]);
    run("place", "access-points --id NEW-1 --id NEW-2 --at 31.6,117.05 --building Annexe");
    run("erase", "--person " + named[0] + " --rerun");
    run("analyze", "behaviour --name again --data messages --seed 7");
    run("analyze", "stays --name stays --data wifi --places access-points");

    const QString clusters = QString::fromStdString(run("table", "again/clusters"));
    const QStringList lines = clusters.split('\n').filter(",Devoted,");
    ASSERT_EQ(lines.size(), 1) << clusters.toStdString();
    const QStringList renamed = membersOf("again", lines.first().section(',', 0, 0).toInt());
    EXPECT_GT(2 * std::ranges::count_if(renamed, [&](const QString& id) { return named.contains(id); }),
              renamed.size());
    EXPECT_THAT(run("name", "stays --reveal"), testing::ContainsRegex("\nLibrary,Old Library,[^\n]*,sport,"));
    EXPECT_EQ(run("seed", "behaviour --reveal"), "id,label\n" + named[1].toStdString() + ",calm\n");
    EXPECT_THAT(run("table", "access-points"), HasSubstr("NEW-2,31.6,117.05,Annexe"));
    EXPECT_THAT(wayglass(scratch, "name sample.wayglass behaviour --cluster 99 --as x").error,
                HasSubstr("no cluster 99"));
}

TEST(CommandLine, SaysWhosePeopleItTookAndErasesNobodyOnAGuess) {
    const Scratch scratch;
    scratch.write("a.csv", "user,time,lat,lon\n1,1725264000,10,1\n2,1725264000,10,2\n");
    wayglass(scratch, "import p a.csv --name york");
    EXPECT_THAT(wayglass(scratch, "import p a.csv --name lima").error, HasSubstr("people PROJECT lima --same-as"));
    const Outcome doubt = wayglass(scratch, "erase p --person 1");
    EXPECT_EQ(doubt.status, 2);
    EXPECT_THAT(doubt.error, testing::AllOf(HasSubstr("york · rows: 1"), HasSubstr("lima · rows: 1")));
    EXPECT_EQ(wayglass(scratch, "people p lima --same-as york").json()["populations"].toArray().size(), 1);
    EXPECT_EQ(wayglass(scratch, "erase p --person 1 --dry-run").json()["people"][0]["data_sets"].toArray().size(), 2);
    EXPECT_EQ(wayglass(scratch, "erase p --person 1").json()["rows_removed"], 2);
}

TEST(CommandLine, RetentionCountsFirstAndDestroysOnlyWithYes) {
    const Scratch scratch;
    scratch.projectWith("user,ap,start\nann,A,1725264000\nbo,A,1725264000\n");
    const Outcome set = wayglass(scratch, "rules data.wayglass --retention 3");
    EXPECT_EQ(set.json()["rows_withheld"], 2);
    EXPECT_THAT(set.error, testing::AllOf(HasSubstr("2 of the 2"), HasSubstr("--yes")));
    EXPECT_EQ(wayglass(scratch, "table data.wayglass data").out, "person,place,start\n");
    wayglass(scratch, "rules data.wayglass --retention 0");
    EXPECT_THAT(wayglass(scratch, "table data.wayglass data --reveal").out, HasSubstr("ann"));
    EXPECT_EQ(wayglass(scratch, "rules data.wayglass --retention 3 --yes").json()["rows_destroyed"], 2);
    EXPECT_EQ(wayglass(scratch, "rules data.wayglass --retention 0").json()["rows_withheld"], 0);
    EXPECT_EQ(wayglass(scratch, "table data.wayglass data").out, "person,place,start\n");
}

} // namespace wayglass
