#include "core/store/block_codec.h"
#include "core/store/database.h"
#include "core/store/draft.h"
#include "core/tasks/analysis_task.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace wayglass {

using testing::HasSubstr;

namespace {

template <class T>
std::vector<T> throughBlock(const std::vector<T>& values) {
    std::vector<T> decoded(values.size());
    decodeBlock<T>(encodeBlock<T>(values), decoded);
    return decoded;
}

Entry awkwardEntry(bool isBulk, int rows) {
    Table table{.name = "a \"table\"; --", .bulk = isBulk};
    QStringList names;
    std::vector<double> numbers;
    for (int row = 0; row < rows; ++row) {
        names << QStringList{"Robert'); DROP TABLE entries;--", "", "图书馆", "007"}.at(row % 4);
        numbers.push_back(row % 7 == 0 ? notANumber : row / 3.0);
    }
    table.add(textColumn("who\" TEXT); --", names, ColumnType::Person), makeColumn<ColumnType::Real>("rowid", numbers),
              makeColumn<ColumnType::Time>("when", numbers, [](double number) {
                  return std::isnan(number) ? noInteger : Instant(number * 1e9);
              }));
    return {{.name = "x'y", .type = "roster", .facts = {{"rows", rows}}}, {table}};
}

} // namespace

RC_GTEST_PROP(Blocks, LoseNothing,
              (std::vector<std::int64_t> integers, const std::vector<std::uint32_t>& codes,
               std::vector<double> reals)) {
    RC_ASSERT(throughBlock(codes) == codes);
    RC_ASSERT(throughBlock(reals) == reals);
    RC_ASSERT(throughBlock(integers) == integers);
    for (double& real : reals)
        real = std::round(std::fmod(real / 7, 180) * 1e6) / 1e6;
    for (std::int64_t& integer : integers)
        integer = integer % 4'000'000'000 * 1'000'000;
    RC_ASSERT(throughBlock(reals) == reals);
    RC_ASSERT(throughBlock(integers) == integers);
}

TEST(Blocks, DamageIsNoticed) {
    std::vector<std::int64_t> values{1, 5, 9};
    QByteArray block = encodeBlock<std::int64_t>(values);
    block[block.size() - 5] ^= 1;
    EXPECT_THROW(decodeBlock<std::int64_t>(block, values), Error);
}

TEST(Project, GivesBackWhatWasSaved) {
    const Scratch scratch;
    for (const bool isBulk : {false, true}) {
        const QString path = scratch.path(QString::number(isBulk));
        const Entry saved = awkwardEntry(isBulk, 70'000);
        Project::create(path)->save(saved);
        const Entry loaded = Project::open(path)->load("x'y");
        EXPECT_TRUE(csvOf(loaded.records()) == csvOf(saved.records()));
        EXPECT_EQ(loaded.records().columns[0].type, ColumnType::Person);
        EXPECT_EQ(loaded.info.facts, saved.info.facts);
        EXPECT_FALSE(QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }
}

TEST(Project, ACancelledSaveKeepsTheEarlierEntry) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    project->save(awkwardEntry(false, 3));
    const Progress progress;
    progress.cancel();
    EXPECT_THROW(project->save(awkwardEntry(false, 9), progress), Cancelled);
    EXPECT_EQ(project->load("x'y").records().rowCount(), 3U);
}

TEST(Project, APassphraseEncryptsTheWholeFile) {
    const Scratch scratch;
    Project::create(scratch.path("p"), "open sesame")->save(awkwardEntry(false, 3));
    EXPECT_FALSE(contentOf(scratch.path("p")).contains("Robert"));
    EXPECT_THROW(Project::open(scratch.path("p")), PassphraseError);
    EXPECT_THROW(Project::open(scratch.path("p"), "wrong"), PassphraseError);
    EXPECT_EQ(Project::open(scratch.path("p"), "open sesame")->entries().size(), 1U);
}

TEST(Project, NewerAndForeignFilesAreRefusedUntouched) {
    const Scratch scratch;
    Project::create(scratch.path("newer"));
    Database(scratch.path("newer"), QString()).execute("PRAGMA user_version = 99");
    Database(scratch.write("foreign", {}), QString()).execute("CREATE TABLE t (x)");
    scratch.write("text", "person,time\n");
    for (const auto& [name, cause] : {std::pair{"newer", "newer Wayglass"},
                                      {"foreign", "not a Wayglass project"},
                                      {"text", "not a Wayglass project"}}) {
        const QByteArray before = contentOf(scratch.path(name));
        EXPECT_THAT(errorOf([&] { Project::open(scratch.path(name)); }), HasSubstr(cause));
        EXPECT_THROW(Project::create(scratch.path(name)), Error);
        EXPECT_EQ(contentOf(scratch.path(name)), before);
    }
}

TEST(Project, AResultIsOutdatedOnceItsDataChanges) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    const Entry data = scratch.read("time,sender,receiver\n1385982020,4,6\n");
    project->save(data);
    EXPECT_FALSE(runAnalysis(*project, {"ties", "result", {{"data", "input"}}}, {}).isOutdated);
    project->save(data);
    EXPECT_TRUE(project->info("result").isOutdated);
    EXPECT_THROW(runAnalysis(*project, {"ties", "input", {{"data", "input"}}}, {}), UsageError);
}

TEST(Project, ANeighbouringFileSurvivesOpeningAndANewPassphrase) {
    const Scratch scratch;
    Project::create(scratch.path("p"));
    scratch.write("p-draft", "mine");
    Project::open(scratch.path("p"))->changePassphrase("new");
    EXPECT_EQ(contentOf(scratch.path("p-draft")), "mine");
}

TEST(Project, NoExportReplacesAProject) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("named-like-a-table.csv"), "encrypted");
    Project::create(scratch.path("other.wayglass"), "encrypted");
    Project::create(scratch.path("plain.pdf"));
    Project::create(scratch.path("encrypted.pdf"), "another");
    QFile::link(project->path(), scratch.path("link.csv"));
    QFile::link(scratch.path("other.wayglass"), scratch.path("other.csv"));
    for (const char* file : {"named-like-a-table.csv", "link.csv", "other.csv", "plain.pdf", "encrypted.pdf"})
        EXPECT_THAT(errorOf([&] { project->logExport("data", scratch.path(file)); }), HasSubstr("is a project"))
            << file;
    project->logExport("data", scratch.write("earlier.csv", "a,b\n"));
    EXPECT_EQ(project->accessLog().rowCount(), 1U);
}

#ifdef Q_OS_UNIX
TEST(Project, WhatWasRemovedIsNotInTheDeletedJournal) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    project->save(awkwardEntry(false, 2000));
    QFile journal(scratch.path("p-journal"));
    project->atomically([&] {
        project->remove("x'y");
        // An open file outlives its name, as its blocks on the disk do.
        ASSERT_TRUE(journal.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
        ASSERT_TRUE(journal.readAll().contains("Robert"));
    });
    journal.seek(0);
    const QByteArray left = journal.readAll();
    EXPECT_GT(left.size(), 4096);
    EXPECT_EQ(left.count('\0'), left.size());
    EXPECT_FALSE(QFile::exists(journal.fileName()));
}
#endif

TEST(Draft, HoldsNoLockAndRunsAgainOnlyIfWhatItLookedAtHasChanged) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    const auto other = Project::open(project->path());
    project->save(awkwardEntry(false, 3));
    for (const auto& [meanwhile, attemptsExpected] : {std::pair{"unrelated", 1}, {"x'y", 2}}) {
        int attempts = 0;
        Draft::change(*project, {}, [&](Draft& draft, const Progress&) {
            Entry copy = draft.load("x'y");
            copy.info.name = "copy";
            draft.save(copy);
            Entry theirs = awkwardEntry(false, 9);
            theirs.info.name = meanwhile;
            if (++attempts == 1)
                other->save(theirs);
        });
        EXPECT_EQ(attempts, attemptsExpected);
        EXPECT_EQ(project->info("copy").count("rows"), project->info("x'y").count("rows"));
    }
}

} // namespace wayglass
