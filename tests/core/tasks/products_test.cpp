#include "core/analysis/places/place_names.h"
#include "core/model/dependencies.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/cluster_names.h"
#include "core/tasks/entry_edits.h"
#include "core/tasks/expiry_task.h"
#include "core/tasks/input_suggestions.h"
#include "core/tasks/people_task.h"
#include "core/tasks/person_attributes.h"
#include "core/tasks/place_editing.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

namespace {

/// Six people go round three buildings on each of the last ten days, half of them the other way.
QByteArray roundsLog() {
    QByteArray log = "user,ap,start,end\n";
    const QByteArrayList people{"ann", "bob", "cat", "dan", "eve", "fay"};
    const QByteArrayList rooms{"LIB-1", "CL-1", "GYM-1"};
    for (int day = -10; day < 0; ++day) {
        const QByteArray date = QDateTime::currentDateTimeUtc().addDays(day).date().toString(Qt::ISODate).toUtf8();
        for (int person = 0; person < people.size(); ++person) {
            for (int step = 0; step < 3; ++step) {
                const QByteArray hour = date + " 1" + QByteArray::number(step);
                log +=
                    people[person] + ',' + rooms[person < 3 ? step : 2 - step] + ',' + hour + ":00," + hour + ":50\n";
            }
        }
    }
    return log;
}

} // namespace

/// The log `data`, its `stays`, `habits` of those, and `ties` of the stays with the habits for a roster.
class ResultChain : public testing::Test {
protected:
    ResultChain() {
        addText(*project, "aps",
                "ap,building,lat,lon\nLIB-1,Library,30,104\nCL-1,Clinic,30.01,104\nGYM-1,Gym,30.02,104\n");
        run({"stays", "stays", {{"data", "data"}, {"places", "aps"}}, {{"gap", 7}}});
        run({"behaviour", "habits", {{"data", "stays"}}, {{"min-interactions", 5}, {"clusters", 2}}});
        run({"ties", "ties", {{"data", "stays"}, {"roster", "habits"}}});
    }

    EntryInfo run(const AnalysisRequest& request) { return runAnalysis(*project, request, {}); }

    std::string refusalOf(const AnalysisRequest& request) {
        return errorOf([&] { run(request); });
    }

    QStringList outdated() const {
        std::vector<EntryInfo> entries = project->entries();
        std::erase_if(entries, [](const EntryInfo& entry) { return !entry.isOutdated; });
        return namesOf(entries);
    }

    void expectSameResults(const QString& first, const QString& second) const {
        const Entry a = project->load(first);
        const Entry b = project->load(second);
        EXPECT_EQ(a.info.facts, b.info.facts);
        EXPECT_EQ(a.info.parameters, b.info.parameters);
        ASSERT_EQ(a.tables.size(), b.tables.size());
        for (const Table& table : a.tables)
            EXPECT_TRUE(table.name == "comparison" || csvOf(table) == csvOf(b.table(table.name)))
                << qPrintable(table.name);
    }

    const QStringList chain{"stays", "habits", "ties"};
    Scratch scratch;
    std::shared_ptr<Project> project = scratch.projectWith(roundsLog());
};

TEST_F(ResultChain, StaysGiveWhatTheirLogGivesWithTheirSettings) {
    for (const char* analysis : {"routes", "ties", "next-place"}) {
        run({analysis, "raw", {{"data", "data"}, {"places", "aps"}}, {{"gap", 7}}});
        EXPECT_EQ(run({analysis, "tuned", {{"data", "stays"}}}).facts["source_kind"], "sessions");
        expectSameResults("raw", "tuned");
    }
}

TEST_F(ResultChain, StaysPassOnTheirSelection) {
    const Selection some{.people = project->load("data").records()["person"].labels.mid(1), .fromHour = 11};
    run({"stays", "some", {{"data", "data"}}, {}, some});
    run({"ties", "raw", {{"data", "data"}}, {}, some});
    run({"ties", "tuned", {{"data", "some"}}});
    expectSameResults("raw", "tuned");
    EXPECT_EQ(run({"ties", "both", {{"data", "some"}}, {}, {.toHour = 12}}).count("people"), 5);
    EXPECT_EQ(project->load("both").table("places")["place"].labels, QStringList{"CL-1"});
}

TEST_F(ResultChain, RefusesOtherCleaningOtherPlacesAndCircles) {
    using testing::HasSubstr;
    addText(*project, "others", "ap,lat,lon\nLIB-1,31,104\n");
    EXPECT_THAT(refusalOf({"ties", "new", {{"data", "stays"}}, {{"gap", 5}}}), HasSubstr("--gap is settled by"));
    EXPECT_THAT(refusalOf({"ties", "new", {{"data", "stays"}, {"places", "others"}}}), HasSubstr("was not made with"));
    EXPECT_EQ(refusalOf({"ties", "new", {{"data", "stays"}, {"places", "aps"}}, {{"gap", 7}}}), "");
    EXPECT_THAT(refusalOf({"ties", "stays", {{"data", "stays"}}}), HasSubstr("made from itself"));
    EXPECT_THAT(refusalOf({"behaviour", "habits", {{"data", "data"}, {"roster", "ties"}}}),
                HasSubstr("made from itself"));
    EXPECT_THAT(refusalOf({"routes", "new", {{"data", "ties"}}}), HasSubstr("also takes a result of stays"));
}

TEST_F(ResultChain, IsOutdatedToItsEndAndSurvivesARename) {
    renameEntry(*project, project->info("data"), "log");
    EXPECT_EQ(refusalOf({"ties", "ties", {{"data", "stays"}, {"roster", "habits"}}}), "");
    EXPECT_EQ(outdated(), QStringList());
    EXPECT_EQ(resultsRestingOn("log", project->entries()), chain);
    addText(*project, "log", "user,ap,start,end\nann,LIB-1,2024-09-02 09:00,2024-09-02 10:00\n");
    EXPECT_EQ(outdated(), chain);
    EXPECT_THAT(refusalOf({"routes", "new", {{"data", "stays"}}}), testing::HasSubstr("is outdated"));
}

TEST_F(ResultChain, RunsAgainInOrderAfterAnErasure) {
    EXPECT_EQ(eraseOne(*project, "ann", true).results.rerun, chain);
    EXPECT_EQ(project->info("ties").count("people"), 5);
    EXPECT_EQ(outdated(), QStringList());
}

TEST_F(ResultChain, FollowsItsPeopleToAnotherPopulation) {
    addText(*project, "roster", "id,class\nann,1\nbob,1\ncat,1\ndan,2\neve,2\nfay,2\n");
    changePeople(*project, "data", {.areApart = true}, {});
    EXPECT_EQ(project->load("ties").table("people")["person"].labels, project->load("data").records()["person"].labels);
    EXPECT_EQ(outdated(), QStringList());
}

TEST_F(ResultChain, ExpiresWithItsLogAndTakesLaterResultsAlong) {
    run({"ties", "recent", {{"data", "stays"}}, {}, {.from = now() - 3 * microsPerDay}});
    keepDays(*project, 6);
    const Expired expired = Expired::among(project->entries());
    EXPECT_EQ(expired.results, chain);
    EXPECT_EQ(destroyExpired(*project, expired, {}).rerun, chain + QStringList{"recent"});
    EXPECT_EQ(outdated(), QStringList());
}

TEST_F(ResultChain, StaysDoNotGainRecordsThatComeBackFromExpiry) {
    keepDays(*project, 6);
    run({"stays", "late", {{"data", "data"}}});
    const qint64 days = run({"ties", "before", {{"data", "late"}}}).count("days");
    keepDays(*project, 0);
    EXPECT_EQ(run({"ties", "after", {{"data", "late"}}}).count("days"), days);
}

TEST_F(ResultChain, ANewNameShowsEverywhereAndHidesNoSensitivePlace) {
    editPlace(*project, {"Clinic"}, false, "Gym", {});
    editPlace(*project, {"Library"}, false, "Archive", {});
    const QHash<QString, QString> names{{"Clinic", "Gym (Clinic)"}, {"Library", "Archive"}};
    for (const QString& name : chain) {
        Entry result = project->load(name);
        conformToSchema(result);
        EXPECT_EQ(renamedPlaces(result, loadPlaceEdits(*project)), names) << qPrintable(name);
    }
    EXPECT_EQ(markSensitive(*project, {"Clinic"}).results.rerun, chain);
    EXPECT_EQ(project->load("ties").table("places").rowCount(), 2);
    EXPECT_EQ(markSensitive(*project, {"Archive"}).results.rerun, chain);
    EXPECT_EQ(project->load("data").records()["place"].labels, (QStringList{"CL-1", "GYM-1"}));
}

TEST_F(ResultChain, ClustersAreNamedCategoriesAndMeasuresStayNumbers) {
    run({"behaviour",
         "habits",
         {{"data", "stays"}},
         {{"min-interactions", 5}, {"clusters", 2}, {"alignment", "identity"}}});
    run({"ties", "ties", {{"data", "stays"}, {"roster", "habits"}}});
    const Entry habits = project->load("habits");
    nameCluster(*project, habits, 0, "Early");
    const Table attributes = personAttributes(*project, habits);
    EXPECT_EQ(attributes["cluster"].labels, (QStringList{"1 · Early", "2"}));
    EXPECT_EQ(attributes["events"].type, ColumnType::Integer);
    EXPECT_EQ(attributes.find("x"), nullptr);
    EXPECT_EQ(attributeNames(habits.info).size(), attributes.columns.size() - 1);
    EXPECT_EQ(project->load("ties").table("people")["cluster"].labels, (QStringList{"1", "2"}));
}

TEST_F(ResultChain, OnlyWhatBelongsWithTheDataIsSuggested) {
    addText(*project, "roster", "id,class\nann,1\nbob,1\ncat,2\n");
    addText(*project, "strangers", "id,class\nxena,1\nyuri,2\n");
    addText(*project, "elsewhere", "ap,lat,lon\nFAR-1,50,8\n");
    addText(*project, "second", "user,ap,start\nzoe,FAR-1,2024-09-02 09:00\n");
    const auto suggested = [&](const char* analysis, const char* data) {
        return suggestInputs(*project, project->entries(), analysisCalled(analysis), {{"data", data}});
    };
    using Names = QMap<QString, QString>;
    EXPECT_EQ(suggested("ties", "data"), (Names{{"places", "aps"}, {"roster", "roster"}, {"truth", ""}}));
    EXPECT_EQ(suggested("behaviour", "stays"), (Names{{"places", ""}, {"roster", "roster"}, {"seeds", ""}}));
    EXPECT_EQ(suggested("link", "second"), (Names{{"other", ""}, {"places", "elsewhere"}, {"truth", ""}}));
}

TEST(Products, LearntModesReachNextPlace) {
    const Scratch scratch;
    QByteArray tracks = "person,time,lat,lon\n";
    const QDateTime start({2024, 9, 2}, {8, 0}, QTimeZone::UTC);
    for (int minute = 0; minute < 6 * 60; minute += 5)
        tracks += "ann," + start.addSecs(60LL * minute).toString(Qt::ISODate).toUtf8() +
                  (minute / 60 % 2 ? ",30.01,104\n" : ",30,104\n");
    const Entry data = scratch.read(tracks);
    const Instant first = *data.info.instant("first");
    Entry modes{{.name = "modes"}, {{"legs"}}};
    modes.tables.front().add(textColumn("person", data.records()["person"].labels, ColumnType::Person),
                             Column{"start", ColumnType::Time, {first}},
                             Column{"end", ColumnType::Time, {first + 3600 * microsPerSecond}},
                             textColumn("mode", {"train"}), Column{"metres", ColumnType::Integer, {1100}});
    const Entry result = analyze("next-place", {{"data", data}, {"modes", modes}});
    EXPECT_EQ(result.table("visits")["mode"].label(1), "train");
    EXPECT_EQ(result.table("visits")["mode"].label(2), "bike");

    modes.tables.front().columns.front().labels = {"somebody else"};
    EXPECT_THAT(errorOf([&] { analyze("next-place", {{"data", data}, {"modes", modes}}); }),
                testing::HasSubstr("no legs of these people"));
}

TEST(Products, AModelOutlastsItsDataAndACircleOfNamesEnds) {
    std::vector<EntryInfo> entries{
        {.name = "trained", .isResult = true, .inputs = {{"data", "traits"}}, .isOutdated = true},
        {.name = "found", .isResult = true, .inputs = {{"model", "trained"}}},
        {.name = "traits", .isResult = true, .inputs = {{"data", "trained"}}}};
    Dependencies::spreadOutdating(entries);
    EXPECT_FALSE(entries[1].isOutdated);
    EXPECT_TRUE(entries[2].isOutdated);
    EXPECT_EQ(resultsRestingOn("trained", entries), (QStringList{"found", "traits"}));
}

} // namespace wayglass
