#include "core/people/overlap.h"
#include "core/privacy/disclosure.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/check_in_review.h"
#include "core/tasks/report_plan.h"
#include "core/tasks/seed_labels.h"
#include "tests/support/exports.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <random>

#include <QJsonArray>

namespace wayglass {

namespace {

QByteArray logOfUsers(const QByteArrayList& users) {
    QByteArray log = "user,ap,start\n";
    for (int row = 0; const QByteArray& user : users)
        log += user + ",Hall," + QByteArray::number(1'725'264'000 + 3600 * row++) + '\n';
    return log;
}

QByteArray numberedCheckIns(int first, int last, const char* prefix = "") {
    QByteArray text = "user,time,lat,lon,venue\n";
    for (int person = first; person <= last; ++person)
        for (int day = 0; day < 4; ++day)
            text += QString::asprintf("%s%d,%d,10,%.2f,v%d\n", prefix, person, 1'725'264'000 + 86'400 * day,
                                      1 + person % 100 / 100.0, person)
                        .toUtf8();
    return text;
}

QByteArray numberedRoster(int first, int last) {
    QByteArray text = "student,floor\n";
    for (int person = first; person <= last; ++person)
        text += QByteArray::number(person) + ',' + QByteArray::number(1 + person % 3) + '\n';
    return text;
}

QStringList keysIn(const Project& project, const QString& name) {
    return peopleInTable(project.load(name).records());
}

std::string peopleOfLog(const QByteArrayList& users, const PeopleChoice& choice = {}) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    addText(*project, "log", logOfUsers(users), choice);
    return keysIn(*project, "log").join(' ').toStdString();
}

} // namespace

class Populations : public testing::Test {
protected:
    Population add(const QString& name, const QByteArray& text, const PeopleChoice& choice = {}) const {
        return populationOf(addText(*project, name, text, choice));
    }

    Scratch scratch;
    std::shared_ptr<Project> project = Project::create(scratch.path("p"));
};

TEST(Spellings, CaseAndTheHomeRealmDoNotMatterAndAnotherRealmIsAVisitor) {
    EXPECT_EQ(peopleOfLog({"s1001", "S1001@UNI.example", "UNI\\s1001", "s1001@other.example"}),
              "s1001 s1001@other.example");
    EXPECT_EQ(
        peopleOfLog({"Ann@uni.example", "Ann@uni.example", "ann@UNI.example", "bo@uni.example", "cy@far.example"}),
        "Ann bo cy@far.example");
    EXPECT_EQ(peopleOfLog({"ann", "bo", "cy", "di@far.example", "ed@far.example"}),
              "ann bo cy di@far.example ed@far.example");
    EXPECT_EQ(peopleOfLog({"ann@one.example", "ann@two.example"}), "ann@one.example ann@two.example");
    EXPECT_EQ(peopleOfLog({"ann@one.example", "ann@two.example"}, {.realms = {"One.example"}}), "ann ann@two.example");
    EXPECT_EQ(peopleOfLog({"ann", "anonymous@uni.example", "Anonymous", "@uni.example", "@handle"}), "@handle ann");
    EXPECT_EQ(peopleOfLog({"123", "123", "00123", "0", "A01", "A1"}), "0 00123 A01 A1");
}

TEST_F(Populations, ALaterFileTakesTheSpellingsThatTheProjectHas) {
    add("log", logOfUsers({"0012345", "Ann", "bo"}));
    add("log", logOfUsers({"ANN@uni.example", "BO@uni.example", "cy@uni.example"}));
    EXPECT_EQ(add("roster", "student,class\n12345,A\nUNI\\CY,A\n"), firstPopulation);
    EXPECT_EQ(keysIn(*project, "log"), (QStringList{"0012345", "Ann", "bo", "cy"}));
    EXPECT_EQ(keysIn(*project, "roster"), (QStringList{"0012345", "cy"}));
    EXPECT_EQ(Disclosure(*project).findPerson(keysIn(*project, "log"), "aNN@Uni.Example"), "Ann");
}

TEST(Overlap, UnrelatedRunningNumbersTellNothingAndTheSameSparseOnesDo) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const unsigned range = 10U << random() % 12;
        const auto draw = [&] {
            QSet<QString> ids;
            // Early users are the active ones, so low numbers are commoner.
            for (auto count = 5 + random() % 1000; count > 0; --count)
                ids << QString::number(random() % (1 + random() % range));
            return ids;
        };
        const QSet<QString> first = draw();
        const QSet<QString> second = draw();
        EXPECT_LT(5 * Overlap(first, second).telling, std::min(first.size(), second.size())) << trial;
        if (range > 5000 && first.size() > 20) {
            EXPECT_GT(2 * Overlap(first, first).telling, first.size()) << trial;
        }
    }
}

TEST_F(Populations, AreSharedOnlyWhereTheIdsShowItOrTheUserSaysSo) {
    const Population york = add("york", numberedCheckIns(1, 40));
    EXPECT_NE(add("lima", numberedCheckIns(1, 60)), york);
    EXPECT_THAT(describePeople(project->info("lima"), project->entries()).toStdString(),
                testing::HasSubstr("in no other data set"));
    EXPECT_EQ(add("york-roster", numberedRoster(1, 42)), york);
    EXPECT_EQ(add("york-later", numberedCheckIns(1, 40), {.sameAs = "york"}), york);
    EXPECT_NE(add("study", numberedCheckIns(1, 20, "P")), add("other-study", numberedCheckIns(1, 20, "P")));
    EXPECT_EQ(add("autumn", numberedCheckIns(24'000'001, 24'000'040)),
              add("spring", numberedCheckIns(24'000'021, 24'000'060)));
    const Population named = add("week-1", numberedCheckIns(1001, 1040, "s"));
    EXPECT_EQ(add("week-2", numberedCheckIns(1001, 1040, "S")), named);
    EXPECT_NE(add("elsewhere", numberedCheckIns(1001, 1040, "s"), {.areApart = true}), named);
}

TEST_F(Populations, TheSameDevicesShowThatCountedUsersAreTheSame) {
    const auto log = [](const char* maker) {
        return QString("user,mac,ap,start\n1,%1:00:00:00:00:01,A,1725264000\n2,%1:00:00:00:00:02,A,1725264000\n")
            .arg(maker)
            .toUtf8();
    };
    const Population first = add("first", log("aa"));
    EXPECT_EQ(add("second", log("aa")), first);
    EXPECT_NE(add("third", log("bb")), first);
}

TEST_F(Populations, AnEqualIdElsewhereHasAnotherPseudonymAndErasure) {
    add("york", numberedCheckIns(1, 10));
    add("lima", numberedCheckIns(1, 10));
    const std::vector<FoundPerson> found = findPeopleToErase(*project, "7", {}, {});
    ASSERT_EQ(found.size(), 2U);
    EXPECT_NE(found[0].pseudonym, found[1].pseudonym);
    EXPECT_EQ(found[1].describe(), found[1].pseudonym + "\n  lima · rows: 4");
    eraseFromProject(*project, pseudonymsToErase(*project, "7", {"lima"}), false, {});
    add("york", numberedCheckIns(1, 10));
    add("lima", numberedCheckIns(1, 10));
    EXPECT_EQ(std::pair(project->info("york").count("people"), project->info("lima").count("people")),
              std::pair(10LL, 9LL));
    const Entry lima = project->load("lima");
    EXPECT_THAT(exportedCsv(*project, Disclosure::revealing(*project, "test"), lima.info.name, "records"),
                testing::HasSubstr("\n8,2024"));
    EXPECT_THAT(errorOf([&] { changePeople(*project, "york", {.sameAs = "lima"}, {}); }),
                testing::HasSubstr(found[0].pseudonym.toStdString()));
}

TEST_F(Populations, ARosterOrPairsHandedToAnAnalysisAreAboutItsData) {
    add("york", numberedCheckIns(1, 10));
    add("lima", numberedCheckIns(1, 12));
    add("roster", numberedRoster(1, 10), {.areApart = true});
    add("truth", "a,b\n1,1\n2,2\n3,12\n", {.sameAs = "lima"});
    runAnalysis(*project, {"ties", "ties", {{"data", "lima"}, {"roster", "roster"}}}, {});
    const Table people = project->load("ties").table("people");
    EXPECT_EQ(std::pair(people.rowCount(), people["floor"].label(0)), std::pair(std::size_t(12), QString("2")));
    EXPECT_EQ(runAnalysis(*project, {"link", "link", {{"data", "york"}, {"other", "lima"}, {"truth", "truth"}}}, {})
                  .count("known_pairs"),
              3);
}

TEST_F(Populations, AnExportedTableComesBackAsTheSamePeople) {
    add("york", numberedCheckIns(1, 10));
    add("log", "user,mac,ap,start\n1,aa:00:00:00:00:01,A,1725264000\n2,aa:00:00:00:00:02,A,1725264000\n3,aa:00:00:00:"
               "00:03,A,1725264000\n");
    const Entry log = project->load("log");
    const QByteArray exported =
        QByteArray::fromStdString(exportedCsv(*project, Disclosure(*project), log.info.name, "records"));
    EXPECT_EQ(add("back", exported), populationOf(log.info));
    EXPECT_EQ(csvOf(project->load("back").records()), csvOf(log.records()));
    eraseFromProject(*project, pseudonymsToErase(*project, "2", {"log"}), false, {});
    EXPECT_EQ(addText(*project, "again", exported).count("rows"), 2);
}

TEST_F(Populations, ResultsDecisionsAndPinsFollowADataSetThatMoves) {
    add("york", numberedCheckIns(1, 10));
    add("later", numberedCheckIns(1, 10));
    runAnalysis(*project, {"ties", "ties", {{"data", "later"}}}, {});
    const QString before = keysIn(*project, "later").first();
    recordFollowUp(*project, before, FollowUp::State::Contacted, "seen");
    changeReportPlan(*project, [&](ReportPlan& plan) {
        plan.pins = {{.entry = "later", .focus = {{"people", QJsonArray{Disclosure(*project).person(before)}}}}};
    });
    labelSeeds(*project, {{before, "owl"}});
    changePeople(*project, "later", {.sameAs = "york"}, {});
    EXPECT_EQ(keysIn(*project, seedRoster), QStringList{"1"});
    EXPECT_EQ(keysIn(*project, "later"), keysIn(*project, "york"));
    EXPECT_FALSE(project->info("ties").isOutdated);
    EXPECT_EQ(project->load("ties").table("people")["person"].labels, keysIn(*project, "york"));
    EXPECT_EQ(CheckInReview(*project).about("1").note, "seen");
    EXPECT_EQ(ReportPlan::load(*project).pins.at(0).focus["people"].toArray(),
              QJsonArray{Disclosure(*project).person("1")});
    EXPECT_EQ(eraseOne(*project, "1").rows(), 9);
    EXPECT_TRUE(project->annotations("follow-up").empty());
}

TEST_F(Populations, ErasureTakesEverySpellingAndMentionAndNothingElse) {
    add("log",
        logOfUsers({"jsmith", "JSmith", "jsmith@uni.example", "UNI\\jsmith", "jsmith@far.example", "mlee", "law"}));
    const QByteArray roster = "student,name,roommate,faculty,remark\njsmith,Jo Smith,mlee,Law,none\nmlee,Mo "
                              "Lee,JSMITH@uni.example,Law,fell out with Jo Smith\n"
                              "law,Li Aw,mlee; jsmith,Law,\"knows jsmith2, 和jsmith吵架\"\nkp,Ka Pe,law,Law,none\n";
    add("roster", roster);
    EXPECT_EQ(eraseOne(*project, "UNI\\JSMITH").rows(), 5);
    eraseOne(*project, "kp");
    EXPECT_EQ(keysIn(*project, "log"), (QStringList{"jsmith@far.example", "law", "mlee"}));
    EXPECT_EQ(csvOf(project->load("roster").records()),
              "id,name,roommate,faculty,remark\nlaw,Li Aw,\"mlee; …\",Law,\"knows jsmith2, 和…吵架\"\nmlee,Mo "
              "Lee,,Law,fell out with …\n");
    add("again", roster + "x1,X One,mlee,Law,none\nx2,X Two,mlee,Law,none\nx3,X Three,mlee,Law,none\n");
    EXPECT_THAT(csvOf(project->load("again").records()),
                testing::Not(testing::ContainsRegex("[jJ][sS][mM][iI][tT][hH][^2]")));
    eraseOne(*project, "law");
    EXPECT_EQ(project->load("again").records()["faculty"].labels, QStringList{"Law"});
}

TEST_F(Populations, AWordOrAPartOfAnotherNameIsNoMention) {
    add("roster", "student,name,month,note\nmay,May Li,June,none\nwill,Will Ho,May,may need help\nbob,Bob "
                  "May,April,sits with May Li\n"
                  "王伟,Wang Wei,May,none\n王伟明,Wang Weiming,May,和王伟是朋友\n李娜,Li Na,May,和王伟明是朋友\n");
    eraseOne(*project, "may");
    eraseOne(*project, "王伟");
    EXPECT_EQ(csvOf(project->load("roster").records()),
              "id,name,month,note\nbob,Bob May,April,sits with …\nwill,Will Ho,May,may need help\n"
              "李娜,Li Na,May,和王伟明是朋友\n王伟明,Wang Weiming,May,和…是朋友\n");
}

TEST_F(Populations, AnErasedPersonStaysOutUnderARealmANameOrADevice) {
    const QByteArray roster = "student,name,phone,note\nalice,Alice Lee,13800001111,none\nbob,Bo Ma,13800002222,lives "
                              "with Alice Lee: 13800001111\n"
                              "carol,Cy Du,13800003333,ask UNI\\alice\n";
    add("log", "user,mac,ap,start\nalice,aa:00:00:00:00:01,A,1725264000\nbob,aa:00:00:00:00:02,A,1725264000\ncarol,aa:"
               "00:00:00:00:03,A,1725264000\n");
    add("roster", roster);
    eraseOne(*project, "alice");
    add("log", logOfUsers({"alice@uni.example", "bob", "carol"}));
    add("roster", roster);
    add("devices", "mac,ap,start\naa:00:00:00:00:01,A,1725264000\naa:00:00:00:00:02,A,1725264000\n");
    for (const char* trace : {"alice", "13800001111", "aa:00:00:00:00:01"})
        EXPECT_FALSE(contentOf(project->path()).toLower().contains(trace)) << trace;
}

TEST_F(Populations, IssuedNumbersShowTheSamePeopleAndCountsGetAWarning) {
    for (const auto& [first, step] : {std::pair{40'123, 9137}, {240'001, 1}, {1, 1}}) {
        QByteArrayList users;
        for (int user = 0; user < 4; ++user)
            users << QByteArray::number(first + user * step);
        add("before" + users[0], logOfUsers(users));
        eraseOne(*project, users[0]);
        const EntryInfo after = addText(*project, "after" + users[0], logOfUsers(users));
        EXPECT_EQ(after.count("people"), first == 1 ? 4 : 3);
        EXPECT_EQ(describePeople(after, project->entries()).contains("erased"), first == 1);
    }
}

TEST_F(Populations, ASmallNumberIsAMentionOnlyInAColumnOfPeople) {
    add("roster", "student,floor,roommate\n1,2,2\n2,1,1\n3,2,4\n4,2,3\n");
    eraseOne(*project, "2");
    EXPECT_EQ(csvOf(project->load("roster").records()), "id,floor,roommate\n1,2,\n3,2,4\n4,2,3\n");
}

} // namespace wayglass
