#include "core/store/block_codec.h"
#include "core/store/database.h"
#include "core/tasks/analysis_task.h"
#include "tests/support/scratch.h"

#include <QCryptographicHash>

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

// The files are never made anew: each stands for every project that a release has written in its format.
TEST(Project, EveryFormatVersionOpensWhole) {
    for (const auto& [version, entries, expected] :
         {std::tuple{1, 7U, "9f2f46a75f6f54f35d3243294dba89becfdfa376f2704e7f5db3a872f885da34"},
          {2, 3U, "b5c8639ac1388c71efe46d0c7631701865b3c4def90f2dd182fb6bf8268cd388"}}) {
        const Scratch scratch;
        const auto project = Project::open(
            scratch.write("p", contentOf(QString(WAYGLASS_TEST_FILES "/format-%1.wayglass").arg(version))));
        QCryptographicHash digest(QCryptographicHash::Sha256);
        for (const EntryInfo& info : project->entries()) {
            for (const Entry entry = project->load(info.name); const Table& table : entry.tables)
                digest.addData(csvOf(table, info.zone));
            if (isPicture(info))
                digest.addData(project->image(info.id, {}));
        }
        EXPECT_EQ(project->entries().size(), entries);
        EXPECT_EQ(digest.result().toHex().toStdString(), expected);
    }
}

} // namespace wayglass
