#include "core/privacy/disclosure.h"
#include "core/store/database.h"
#include "core/tasks/activity_labels.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/check_in_review.h"
#include "core/tasks/cluster_names.h"
#include "core/tasks/link_review.h"
#include "core/tasks/migration.h"
#include "core/tasks/place_editing.h"
#include "core/tasks/report_plan.h"
#include "tests/app/program.h"
#include "tests/support/documents.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace wayglass {

// The files are never made anew: each stands for every project that a release has written in its format.

namespace {

QString copyOfFixture(const Scratch& scratch, const QString& format) {
    return scratch.write("p.wayglass", contentOf(QString(WAYGLASS_TEST_FILES "/format-%1.wayglass").arg(format)));
}

std::string digestOfTables(const Project& project, const std::function<bool(const EntryInfo&, const Table&)>& counts) {
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const EntryInfo& info : project.entries()) {
        for (const Entry entry = project.load(info.name); const Table& table : entry.tables)
            if (counts(info, table))
                digest.addData(csvOf(table, info.zone));
        if (isPicture(info))
            digest.addData(project.image(info.id, {}));
    }
    return digest.result().toHex().toStdString();
}

} // namespace

TEST(Migration, Format1OpensWholeAndMakesAReport) {
    const Scratch scratch;
    const auto project = openProject(copyOfFixture(scratch, "1"));
    const auto wasThere = [](const EntryInfo&, const Table& table) {
        return table.name != "coverage" && table.name != "unplaced";
    };
    EXPECT_EQ(project->entries().size(), 7U);
    EXPECT_EQ(digestOfTables(*project, wasThere), "9f2f46a75f6f54f35d3243294dba89becfdfa376f2704e7f5db3a872f885da34");
    EXPECT_FALSE(project->info("ties").isOutdated);
    for (const char* command :
         {"report p.wayglass --out all.pdf", "report p.wayglass --template campus --out campus.pdf",
          "review p.wayglass ties", "campus p.wayglass --data wifi --places places --roster roster",
          "erase p.wayglass --person S24000001 --rerun"}) {
        const Outcome outcome = wayglass(scratch, command);
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_EQ(outcome.error, "") << command;
    }
    EXPECT_EQ(wayglass(scratch, "rules p.wayglass --holidays 2024-09-03").json()["results_rerun"].toArray().size(), 4);
}

TEST(Migration, Format2OpensWholeAndOnlyOnce) {
    const Scratch scratch;
    const QString path = copyOfFixture(scratch, "2");
    openProject(path);
    const QByteArray migrated = contentOf(path);
    const auto project = openProject(path);
    EXPECT_EQ(Database(path, QString()).integer("PRAGMA user_version"), 3);
    EXPECT_EQ(project->entries().size(), 3U);
    EXPECT_EQ(digestOfTables(*project, [](const EntryInfo&, const Table&) { return true; }),
              "b5c8639ac1388c71efe46d0c7631701865b3c4def90f2dd182fb6bf8268cd388");
    EXPECT_EQ(contentOf(path), migrated);
}

TEST(Migration, Format2KeepsEveryAnalysisWithTheUsersWork) {
    const Scratch scratch;
    const auto project = openProject(copyOfFixture(scratch, "2-every-analysis"));
    for (const char* analysis :
         {"stays", "routes", "ties", "link", "behaviour", "next-place", "travel-mode", "activity", "traits"})
        EXPECT_FALSE(project->info(analysis).isOutdated) << analysis;
    EXPECT_EQ(Disclosure(*project).person("S24000003"), "Sage Llama 1WHGEZ");
    EXPECT_EQ(CheckInReview(*project).about("S24000003").note, "Seen on Monday; knows S24000004");
    EXPECT_EQ(LinkReview(*project).about("app-d1c9fd2ece99", "S24000014"), Decision::Confirmed);
    EXPECT_EQ(ActivityLabels(*project).of("tester-1").at(0).activity, "marching");
    EXPECT_EQ(ClusterNames(*project, project->load("behaviour")).titleOf(1), "2 · Devoted");
    EXPECT_EQ(loadPlaceEdits(*project).edited({"Library"}, false).name, "Old Library");
    EXPECT_EQ(loadPlaceEdits(*project).edited({{}, {31.58205, 117.01817}}, true).name, "Bakery");
    const Care care = Care::load(*project);
    EXPECT_EQ(std::tuple(care.smallestGroup, care.sensitiveNames(), care.holidays.size()),
              std::tuple(5, QStringList{"Tea House"}, 1U));
    EXPECT_EQ(
        addText(*project, "later", "user,ap,start\ns24000040,A,1725264000\nS24000001,A,1725264000\n").count("rows"), 1);

    const Outcome report = wayglass(scratch, "report p.wayglass --out report.pdf");
    EXPECT_EQ(report.error, "");
    for (const char* text : {"Autumn review", "A week of one student", "Sage Llama 1WHGEZ"})
        EXPECT_TRUE(pdfText(contentOf(scratch.path("report.pdf"))).contains(text)) << text;
}

TEST(Migration, Format2GetsOneIdentityForEachPerson) {
    const Scratch scratch;
    const auto project = openProject(copyOfFixture(scratch, "2-every-analysis"));
    EXPECT_EQ(project->load("spelt").records()["person"].labels, (QStringList{"jsmith", "mlee"}));
    EXPECT_TRUE(project->info("spelt-ties").isOutdated);
    EXPECT_EQ(CheckInReview(*project).about("jsmith").note, "under another spelling");
    eraseOne(*project, "jsmith");
    EXPECT_FALSE(contentOf(project->path()).toLower().contains("jsmith"));

    const std::vector<FoundPerson> threes = findPeopleToErase(*project, "3", {}, {});
    ASSERT_EQ(threes.size(), 2U);
    EXPECT_EQ(threes[1].erasure.removedResults.at(0).name, "lima-ties");
    EXPECT_FALSE(project->info("lima-ties").isOutdated);
    EXPECT_EQ(CheckInReview(*project).about(threes[1].keys.first()).note, "in Lima");
    EXPECT_EQ(ReportPlan::load(*project).pins.back().focus["people"].toArray(), QJsonArray{threes[1].pseudonym});
}

TEST(Migration, AReadOnlyProjectOfAnyFormatOpensAndExportsUntouched) {
    for (const QString format : {"1", "2-every-analysis", "3"}) {
        for (const QString passphrase : {"", "secret"}) {
            const Scratch scratch;
            const QString original =
                format == "3" ? scratch.campus({.students = 10, .days = 1})->path() : copyOfFixture(scratch, format);
            const QString path = scratch.write("locked.wayglass", {});
            Database(original, QString()).copyTo(path, passphrase);
            QFile::setPermissions(path, QFile::ReadOwner);
            const QByteArray before = contentOf(path);
            const QStringList variables{"WAYGLASS_PASSPHRASE=" + passphrase};
            const Outcome table = wayglass(scratch, "table locked.wayglass wifi/coverage --reveal", variables);
            EXPECT_THAT(table.out, testing::HasSubstr("S24000001")) << table.error;
            EXPECT_THAT(table.error, testing::HasSubstr("not in its access log"));
            EXPECT_THAT(wayglass(scratch, "delete locked.wayglass wifi", variables).error,
                        testing::HasSubstr("read-only"));
            EXPECT_EQ(contentOf(path), before);
        }
    }
}

} // namespace wayglass
