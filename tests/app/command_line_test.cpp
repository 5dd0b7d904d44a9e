#include "core/analysis/analysis.h"
#include "tests/app/program.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <gmock/gmock.h>

namespace wayglass {

using testing::HasSubstr;

TEST(CommandLine, FromSimulationToReport) {
    const Scratch scratch;
    const auto run = [&](const QString& arguments) {
        const Outcome outcome = wayglass(scratch, arguments);
        EXPECT_EQ(outcome.status, 0) << arguments.toStdString() << outcome.error;
        return outcome;
    };
    const QJsonValue sessions = run("simulate campus --students 150 --days 7").json()["sessions"];
    EXPECT_EQ(run("import p campus/sessions.csv --name wifi --timezone Asia/Shanghai").json()["read"], sessions);
    EXPECT_EQ(run("import p campus/access_points.csv --name aps").json()["rows"], 318);
    EXPECT_EQ(
        run("analyze p ties --name ties --data wifi --places aps --tolerance 4").json()["parameters"]["tolerance"], 4);
    run("analyze p routes --name routes --data wifi --places aps --method hausdorff");
    EXPECT_THAT(run("table p ties/people").out,
                testing::AllOf(testing::StartsWith("person,status,coverage"), testing::Not(HasSubstr("S2400"))));
    EXPECT_THAT(run("table p wifi --reveal").out, HasSubstr("S24000001,"));
    run("figure p routes/map --out map.png --size 1600x1000 --bbox 117.04,31.62,117.05,31.627 --hours 7-9 --weekdays "
        "mon,tue");
    EXPECT_EQ(QImage(scratch.path("map.png")).size(), QSize(1600, 1000));
    run("figure p ties/timeline --out pair.svg --person S24000001 --person S24000002");
    EXPECT_EQ(run("analyze p stays --name stays --data wifi --places aps --person S24000002 --from 2024-09-03 --to "
                  "2024-09-04T12:00 --area 117,31,118,32")
                  .json()["first"]
                  .toString()
                  .left(10),
              "2024-09-03");
    run("delete p stays");
    run("figure p wifi/map --out layers.svg --layers places --colour hour");
    for (const char* wrong : {"--layers tracks", "--colour speed", "--area 1,2,3", "--from today"})
        EXPECT_EQ(wayglass(scratch, QString("figure p wifi/map --out x.png ") + wrong).status, 2) << wrong;
    run("report p --out report.pdf");
    EXPECT_GT(contentOf(scratch.path("report.pdf")).count("/Type /Page\n"), 1);
    EXPECT_EQ(run("info p").json()["results"][1]["views"][0], "map");
    EXPECT_EQ(run("erase p --person S24000001").json()["results_removed"].toArray().size(), 2);
}

TEST(CommandLine, RenamesAndDeletes) {
    const Scratch scratch;
    scratch.write("a.csv", "user,time,lat,lon\nann,2024-09-02 08:00,30.5,104\nann,2024-09-02 08:01,30.6,104\n");
    ASSERT_EQ(wayglass(scratch, "import p a.csv --name old").status, 0);
    ASSERT_EQ(wayglass(scratch, "analyze p routes --name found --data old").status, 0);
    EXPECT_EQ(wayglass(scratch, "rename p old found").status, 2);
    EXPECT_EQ(wayglass(scratch, "rename p old new").json()["name"], "new");
    EXPECT_EQ(wayglass(scratch, "info p").json()["results"][0]["inputs"]["data"], "new");
    EXPECT_EQ(wayglass(scratch, "import p a.csv --name more --sheet none").status, 2);
    EXPECT_EQ(wayglass(scratch, "delete p new").status, 0);
    EXPECT_EQ(wayglass(scratch, "info p").json()["results"][0]["outdated"], true);
    EXPECT_EQ(wayglass(scratch, "table p new").status, 2);
}

TEST(CommandLine, BadDataIsOneAndAWrongCallIsTwo) {
    const Scratch scratch;
    scratch.write("good.csv", "user,ap,start\n1,A,1725278700\n");
    scratch.write("bad.csv", "user,ap,start\n1,A,soon\n");
    EXPECT_EQ(wayglass(scratch, "import p bad.csv --name log").status, 1);
    EXPECT_FALSE(QFile::exists(scratch.path("p")));
    ASSERT_EQ(wayglass(scratch, "import p good.csv --name log").status, 0);
    for (const auto& [arguments, status] :
         std::initializer_list<std::pair<const char*, int>>{{"import p missing.csv --name x", 1},
                                                            {"info missing", 1},
                                                            {"info good.csv", 1},
                                                            {"demo p", 1},
                                                            {"analyze p routes --name r --data log", 1},
                                                            {"erase p --person nobody", 1},
                                                            {"frobnicate", 2},
                                                            {"import p good.csv", 2},
                                                            {"import p good.csv --name x --kind soup", 2},
                                                            {"import p good.csv --name x --timezone Mars", 2},
                                                            {"analyze p ties --name r --data log --tolerance -1", 2},
                                                            {"analyze p ties --name r --data log --eps 1", 2},
                                                            {"analyze p ties --name r --data log --places log", 2},
                                                            {"table p log/nothing", 2},
                                                            {"table p log --out a.doc", 2},
                                                            {"figure p log/days --out a.png --size big", 2}}) {
        const Outcome outcome = wayglass(scratch, arguments);
        EXPECT_EQ(outcome.status, status) << arguments;
        EXPECT_EQ(outcome.out, "") << arguments;
        EXPECT_THAT(outcome.error, testing::StartsWith("wayglass: ")) << arguments;
    }
}

TEST(CommandLine, HelpListsEveryParameter) {
    for (const Analysis& analysis : allAnalyses()) {
        const std::string help = wayglass(Scratch(), "analyze " + analysis.id + " --help").out;
        for (const Parameter& parameter : analysis.parameters)
            EXPECT_THAT(help, HasSubstr("--" + parameter.id.toStdString()));
    }
}

TEST(CommandLine, TakesThePassphraseFromTheEnvironment) {
    const Scratch scratch;
    scratch.write("pairs.csv", "a,b\n1,2\n");
    ASSERT_EQ(wayglass(scratch, "import p pairs.csv --name pairs", {"WAYGLASS_PASSPHRASE=secret"}).status, 0);
    EXPECT_THAT(wayglass(scratch, "info p").error, HasSubstr("passphrase"));
    EXPECT_EQ(wayglass(scratch, "table p pairs --reveal", {"WAYGLASS_PASSPHRASE=secret"}).out, "a,b\n1,2\n");
}

TEST(CommandLine, SimulateOverwritesNoRealFile) {
    const Scratch scratch;
    scratch.write("roster.csv", "mine");
    EXPECT_EQ(wayglass(scratch, "simulate . --students 5 --days 1").status, 1);
    EXPECT_EQ(contentOf(scratch.path("roster.csv")), "mine");
}

TEST(CommandLine, SpeaksChinese) {
    EXPECT_THAT(wayglass(Scratch(), "--help", {"WAYGLASS_LANGUAGE=zh_CN"}).out, HasSubstr("打开窗口"));
}

} // namespace wayglass
