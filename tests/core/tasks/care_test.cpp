#include "core/privacy/disclosure.h"
#include "core/privacy/small_groups.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/campus_review.h"
#include "core/tasks/care_task.h"
#include "core/tasks/check_in_review.h"
#include "core/tasks/expiry_task.h"
#include "core/tasks/import_task.h"
#include "tests/support/exports.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QJsonArray>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace wayglass {

namespace {

const QByteArray clinicLog = "user,ap,start\nann,LIB-1,2024-09-02 09:00\nann,CL-1,2024-09-02 "
                             "11:00\nbob,cl-2,2024-09-03 09:00\nbob,LIB-1,2024-09-04 09:00\n";
const QByteArray clinicPlaces =
    "ap,building,lat,lon\nLIB-1,Library,30,104\nCL-1,Clinic,30.01,104\nCL-2,Clinic,30.01,104\n";

QStringList placesIn(const Project& project, const QString& name = "data") {
    return project.load(name).records()["place"].labels;
}

AffectedResults markHolidays(Project& project, const std::set<QDate>& days) {
    return changeCare(project, [&](Care& care) { care.holidays = days; }, {}).results;
}

QByteArray daysAgo(int days) {
    return QDateTime::currentDateTimeUtc().addDays(-days).toString(Qt::ISODate).toUtf8();
}

} // namespace

TEST(SensitivePlaces, LeaveTheRecordsAndTheResultsAndComeBackWhole) {
    const Scratch scratch;
    const auto project = scratch.projectWith(clinicLog);
    addText(*project, "aps", clinicPlaces);
    const std::string before = csvOf(project->load("data").records());
    runAnalysis(*project, {"ties", "ties", {{"data", "data"}, {"places", "aps"}}}, {});
    ASSERT_TRUE(project->load("ties").table("places")["place"].labels.contains("Clinic"));

    EXPECT_EQ(markSensitive(*project, {"Clinic"}).results.rerun, QStringList{"ties"});
    EXPECT_EQ(placesIn(*project), QStringList{"LIB-1"});
    EXPECT_EQ(project->load("ties").table("places")["place"].labels, QStringList{"Library"});
    EXPECT_THROW(exportedCsv(*project, Disclosure(*project), "data", sensitiveTable), UsageError);

    markSensitive(*project, {});
    EXPECT_EQ(csvOf(project->load("data").records()), before);
    EXPECT_EQ(project->load("data").find(sensitiveTable), nullptr);
}

TEST(SensitivePlaces, HoldForWhateverIsImportedOrDeletedLater) {
    const Scratch scratch;
    const auto project = scratch.projectWith(clinicLog);
    markSensitive(*project, {"Clinic"});
    addText(*project, "aps", clinicPlaces);
    EXPECT_EQ(placesIn(*project), QStringList{"LIB-1"});

    project->remove("aps");
    const EntryInfo appended = addText(*project, "data", clinicLog + "cy,CL-1,2024-09-09 09:00\n");
    EXPECT_EQ(appended.count("duplicate"), 4);
    EXPECT_EQ(appended.count("sensitive"), 3);
    EXPECT_EQ(placesIn(*project), QStringList{"LIB-1"});

    // 89 m and 111 m north of the clinic.
    addText(*project, "track", "person,time,lat,lon\na,1725264000,30.0108,104\na,1725264060,30.011,104\n");
    EXPECT_EQ(project->load("track").records()["lat"].reals, std::vector{30.011});
}

TEST(SensitivePlaces, KeepNothingOfAnErasedPerson) {
    const Scratch scratch;
    const auto project = scratch.projectWith(clinicLog + "only-at-clinic,CL-1,2024-09-05 09:00\n");
    markSensitive(*project, {"CL-1"});
    eraseOne(*project, "only-at-clinic", true);
    EXPECT_FALSE(contentOf(project->path()).contains("only-at-clinic"));
    EXPECT_EQ(project->info("data").count("sensitive"), 1);
}

TEST(SensitivePlaces, WithholdAnOutdatedResultOnlyIfItShowsThem) {
    const Scratch scratch;
    const auto project = scratch.sample();
    project->remove("activity");
    project->remove("wifi");
    const CareOutcome marked = markSensitive(*project, {"Library"});
    EXPECT_EQ(marked.results.withheld, (QStringList{"stays", "routes", "ties", "link"}));
    EXPECT_TRUE(marked.results.removed.isEmpty());
    EXPECT_THAT(errorOf([&] { project->load("ties"); }), testing::HasSubstr("sensitive place"));
    EXPECT_FALSE(project->info("traits").isWithheld());
    markSensitive(*project, {});
    EXPECT_TRUE(project->load("ties").table("places")["place"].labels.contains("Library"));
}

class Retention : public testing::Test {
protected:
    Retention() {
        markSensitive(*project, {"Clinic"});
        runAnalysis(*project, {"ties", "ties", {{"data", "data"}}}, {});
        addText(*project, "copy", log);
        runAnalysis(*project, {"ties", "orphan", {{"data", "copy"}}}, {});
        project->remove("copy");
    }

    Scratch scratch;
    QByteArray log = "user,ap,start\nlong-gone,A," + daysAgo(40) + "\nlong-cured,Clinic," + daysAgo(60) +
                     "\nrecent,A," + daysAgo(20) + "\nnewest,A," + daysAgo(1) + '\n';
    std::shared_ptr<Project> project = scratch.projectWith(log);
};

TEST_F(Retention, WithholdsAtOnceAndDestroysNothingByTheWay) {
    const std::string whole = csvOf(project->load("data").records());
    keepDays(*project, 30);
    const QByteArray file = contentOf(project->path());
    const EntryInfo data = Project::open(project->path())->info("data");
    EXPECT_EQ(std::tuple(data.count("rows"), data.count("people"), data.count("withheld_rows")), std::tuple(2, 2, 2));
    EXPECT_EQ(project->load("data", {}, "coverage").records()["person"].labels, (QStringList{"newest", "recent"}));
    EXPECT_EQ(project->load("data").find(sensitiveTable), nullptr);
    std::size_t scanned = 0;
    project->scan(data, {"start"}, [&](const Table& block, std::size_t) { scanned += block.rowCount(); });
    EXPECT_EQ(scanned, 2U);
    EXPECT_THAT(errorOf([&] { project->load("ties"); }), testing::HasSubstr("expired"));
    EXPECT_EQ(contentOf(project->path()), file);

    addText(*project, "data", log + "erased,A," + daysAgo(2) + '\n');
    eraseOne(*project, "erased");
    markSensitive(*project, {"Clinic", "A"});
    markSensitive(*project, {"Clinic"});
    keepDays(*project, 0);
    EXPECT_EQ(csvOf(project->load("data").records()), whole);
    EXPECT_EQ(project->info("data").count("sensitive"), 1);
    EXPECT_EQ(project->load("orphan").table("people").rowCount(), 3U);
}

TEST_F(Retention, DestroysWhatWasCountedAndLogsIt) {
    keepDays(*project, 50);
    const Expired onlySensitive = Expired::among(project->entries());
    EXPECT_EQ(std::tuple(onlySensitive.rows, onlySensitive.results), std::tuple(1, QStringList()));
    keepDays(*project, 30);
    EXPECT_THAT(errorOf([&] { destroyExpired(*project, onlySensitive, {}); }),
                testing::HasSubstr("nothing was destroyed"));

    runAnalysis(*project, {"ties", "fresh", {{"data", "data"}}}, {});
    const Expired expired = Expired::among(project->entries());
    EXPECT_THAT(expired.describe().toStdString(), testing::HasSubstr("2 of the 4 in data"));
    const AffectedResults affected = destroyExpired(*project, expired, {});
    EXPECT_EQ(std::pair(affected.rerun, affected.removed), std::pair(QStringList{"ties"}, QStringList{"orphan"}));
    EXPECT_FALSE(project->info("fresh").isOutdated);
    EXPECT_FALSE(contentOf(project->path()).contains("long-"));
    EXPECT_TRUE(project->accessLog()["action"].labels.contains("expire"));
    EXPECT_TRUE(Expired::among(project->entries()).isEmpty());
}

TEST(UndatedRecordings, NeverExpire) {
    const Scratch scratch;
    const auto project = scratch.projectWith("seconds_elapsed,ax,ay,az\n0,0,0,9\n0.02,0,0,9\n0.04,0,1,9\n");
    keepDays(*project, 1);
    EXPECT_TRUE(Expired::among(project->entries()).isEmpty());
    EXPECT_EQ(project->load("data").records().rowCount(), 3U);
}

TEST(Holidays, TouchOnlyTheResultsThatTheyBearOn) {
    const Scratch scratch;
    const auto project = scratch.projectWith(clinicLog);
    runAnalysis(*project, {"ties", "last-week", {{"data", "data"}}}, {});
    addText(*project, "data", "user,ap,start\ncy,LIB-1,2024-09-10 09:00\n");
    runAnalysis(*project, {"ties", "of-bob", {{"data", "data"}}, {}, {.people = {"bob"}}}, {});
    runAnalysis(*project, {"ties", "of-mondays", {{"data", "data"}}, {}, {.weekdays = 1}}, {});
    const qint64 lastWeek = project->info("last-week").id;
    EXPECT_EQ(markHolidays(*project, {QDate(2030, 1, 1)}).describe(), "");

    const AffectedResults affected = markHolidays(*project, {QDate(2024, 9, 3)});
    EXPECT_EQ(std::pair(affected.rerun, affected.left), std::pair(QStringList{"of-bob"}, QStringList{"last-week"}));
    EXPECT_EQ(project->load("of-bob").table("people")["person"].labels, QStringList{"bob"});
    EXPECT_EQ(project->info("last-week").id, lastWeek);
}

TEST(Holidays, AreLeftOutOfTiesButNotOutOfTheData) {
    const Scratch scratch;
    const auto project = scratch.projectWith(clinicLog);
    ASSERT_EQ(runAnalysis(*project, {"ties", "ties", {{"data", "data"}}}, {}).count("days"), 3);
    markHolidays(*project, {QDate(2024, 9, 3), QDate(2025, 1, 1)});
    EXPECT_EQ(project->info("ties").count("days"), 2);
    EXPECT_EQ(project->info("ties").facts["holidays"].toArray(), QJsonArray{"2024-09-03"});
    EXPECT_EQ(project->info("data").count("rows"), 4);
}

RC_GTEST_PROP(SmallGroups, NoRemainderOfTheTotalIsSmall, ()) {
    const auto sizes = *rc::gen::container<std::vector<std::int64_t>>(rc::gen::inRange<std::int64_t>(1, 25));
    const std::vector<bool> isShown = showableParts(sizes, 10);
    std::vector<std::int64_t> withheld;
    for (std::size_t part = 0; part < sizes.size(); ++part) {
        RC_ASSERT(!isShown[part] || sizes[part] >= 10);
        if (!isShown[part])
            withheld.push_back(sizes[part]);
    }
    if (withheld.empty() || withheld.size() == sizes.size())
        return;
    RC_ASSERT(withheld.size() > 1U);
    RC_ASSERT(std::reduce(withheld.begin(), withheld.end()) >= 10);
    RC_ASSERT(std::ranges::count_if(withheld, [](std::int64_t size) { return size >= 10; }) <= 1);
    RC_ASSERT(std::ranges::min(withheld) < 10);
}

TEST(SmallGroups, AClusterIsNotGivenAwayByTheTotal) {
    const Scratch scratch;
    EXPECT_EQ(exportedPartition(Disclosure(*Project::create(scratch.path("p"))), {50, 30, 4}), "people\n50\n");
}

TEST(Passphrase, IsSetChangedAndRemovedWithNothingLost) {
    const Scratch scratch;
    const auto project = scratch.projectWith(clinicLog);
    const std::string records = csvOf(project->load("data").records());
    project->changePassphrase("first 密码");
    EXPECT_FALSE(contentOf(project->path()).contains("LIB-1") || contentOf(project->path()).contains("SQLite"));
    const qint64 firstId = addText(*project, "aps", clinicPlaces).id;
    project->remove("aps");
    project->changePassphrase("second");

    const QByteArray locked = contentOf(project->path());
    EXPECT_THAT(errorOf([&] { Project::open(project->path(), "first 密码"); }), testing::HasSubstr("does not open"));
    EXPECT_EQ(contentOf(project->path()), locked);
    EXPECT_EQ(Project::open(project->path(), "second")->key(), project->key());

    project->changePassphrase({});
    EXPECT_EQ(csvOf(Project::open(project->path())->load("data").records()), records);
    EXPECT_GT(addText(*project, "aps", clinicPlaces).id, firstId);
    EXPECT_EQ(project->accessLog()["detail"].labels, (QStringList{"changed", "removed", "set"}));
    EXPECT_EQ(QFile::permissions(project->path()) & (QFile::ReadGroup | QFile::ReadOther), 0);
    EXPECT_EQ(QDir(scratch.path("")).entryList(QDir::Files), (QStringList{"data.csv", "data.wayglass"}));
}

TEST(Passphrase, AnotherProgramIsToldThatTheFileWasReplaced) {
    const Scratch scratch;
    const auto project = scratch.projectWith(clinicLog);
    Project::open(project->path())->changePassphrase("new");
    EXPECT_THAT(errorOf([&] { project->remove("data"); }), testing::HasSubstr("Open it again"));
    EXPECT_EQ(Project::open(project->path(), "new")->info("data").count("rows"), 4);
}

TEST(Erasure, KeepsTheDecisionsAndPinsOfEverybodyElse) {
    const Scratch scratch;
    const auto project = scratch.projectWith(clinicLog);
    const QString ann = Disclosure(*project).person("ann");
    recordFollowUp(*project, "ann", FollowUp::State::Dismissed, "away");
    recordFollowUp(*project, "bob", FollowUp::State::Contacted, "planning; knows Ann, or " + ann);
    changeReportPlan(*project, [&](ReportPlan& plan) {
        plan.pins = {{.view = "diary", .focus = {{"people", QJsonArray{ann}}}},
                     {.view = "week", .caption = "与ann无关"}};
    });
    eraseOne(*project, "ann");
    EXPECT_EQ(CheckInReview(*project).about("ann").state, FollowUp::State::Open);
    EXPECT_EQ(CheckInReview(*project).about("bob").note, "planning; knows …, or …");
    EXPECT_EQ(ReportPlan::load(*project).pins, (std::vector<Pin>{{.view = "week", .caption = "与…无关"}}));
    EXPECT_FALSE(contentOf(project->path()).contains(ann.toUtf8()));
}

TEST(DataCheck, NamesEachFault) {
    const Scratch scratch;
    const auto project = scratch.campus({.students = 60, .days = 14});
    const auto doubts = [&](const CampusFiles& files, const Care& care = {}) {
        QStringList topics;
        for (const Remark& remark : checkCampusFiles(*project, files, care, {}))
            if (!remark.isFine)
                topics << remark.topic;
        return topics.join(' ').toStdString();
    };
    EXPECT_EQ(doubts({"wifi", "aps", "roster"}), "");
    EXPECT_EQ(doubts({"wifi"}), "places roster");
    addText(*project, "strangers", "student,class\n1,A\n2,A\n");
    EXPECT_EQ(doubts({"wifi", "aps", "strangers"}), "roster");

    QByteArray nightly = "user,ap,start\n";
    for (int day = 2; day < 10; ++day)
        nightly += day == 4 ? "" : "a,A,2024-09-0" + QByteArray::number(day) + " 03:00\n";
    addText(*project, "nightly", nightly);
    EXPECT_EQ(doubts({"nightly"}), "length quiet_days clock places roster");
    EXPECT_EQ(doubts({"nightly"}, {.holidays = {QDate(2024, 9, 4)}}), "length clock places roster");
}

TEST(Placing, KeepsWhatTheListSaidOfOtherAccessPoints) {
    const Scratch scratch;
    const auto project = scratch.projectWith("ap,building,floor\nA,Hall,2\nB,Hall,3\n", {.kind = Kind::Places});
    placeAccessPoints(*project, "data", {{"a", {{}, {30, 104}}}, {"C", {"Gym", {31, 105}}}});
    const Table places = project->load("data").records();
    EXPECT_EQ(places["id"].labels, (QStringList{"B", "C", "a"}));
    EXPECT_EQ(places["building"].label(2) + places["floor"].label(2) + places["building"].label(1), "Hall2Gym");
    EXPECT_EQ(project->info("data").count("rows_with_position"), 2);
}

} // namespace wayglass
