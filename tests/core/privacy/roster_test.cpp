#include "core/privacy/disclosure.h"
#include "core/privacy/shown_attributes.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/import_task.h"
#include "core/tasks/migration.h"
#include "core/tasks/seed_labels.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

namespace {

struct RosterColumn {
    QString header;
    std::function<QString(int)> valueOf;
};

std::function<QString(int)> inTurn(const QString& values) {
    return [all = values.split('|')](int person) { return all[person % all.size()]; };
}

QString studentId(int person) {
    return QString("S77%1").arg(person, 5, 10, QChar('0'));
}

QByteArray rosterText(int people, const std::vector<RosterColumn>& columns, int terms = 1) {
    QString text = "id";
    for (const RosterColumn& column : columns)
        text += ',' + column.header;
    text += ",term\n";
    for (int row = 0; row < people * terms; ++row) {
        text += studentId(row / terms);
        for (const RosterColumn& column : columns)
            text += ',' + column.valueOf(row / terms);
        text += QString(",Term %1\n").arg(row % terms);
    }
    return text.toUtf8();
}

QStringList readableValues(const Disclosure& disclosure, const Column& column) {
    QStringList labels = disclosure.shown({"records", {column}}).columns.front().labels;
    labels.removeIf([](const QString& label) { return label.startsWith('#'); });
    return labels;
}

QStringList readableIn(const Project& project, const QString& column) {
    return readableValues(Disclosure(project), project.load("data").records()[column]);
}

std::vector<RosterColumn> personalColumns() {
    return {{"First", inTurn("Annika|Benedikt|Dagny")},
            {"Last", inTurn("Abelson|Bakerly")},
            {"姓", inTurn("王|李|欧阳")},
            {"名", inTurn("伟|芳|秀英")},
            {"Vorname", inTurn("Anna|Uwe|Paul")},
            {"Advisor", inTurn("Okonkwo|Lindqvist")},
            {"Referee", inTurn("Oluwaseun Okafor|Abernathy")},
            {"Group head", inTurn("Dr Okonkwo|Ms Lindqvist")},
            {"楼长", inTurn("张子涵|陈梓萱")},
            {"Religion", inTurn("none|other|buddhist")},
            {"Roommate", [](int person) { return studentId(person / 15 * 15); }},
            {"Notes", [](int person) { return person == 3 ? "takes sertraline" : "none"; }},
            {"Phone", [](int person) { return QString::number(5550100 + person / 15); }},
            {"Born", inTurn("2004-05-06|2005-01-02")},
            {"RoomNo", inTurn("101|204|317")}};
}

std::vector<RosterColumn> ordinaryColumns() {
    return {{"Class name", [](int person) { return QString("Class %1").arg(person / 30); }},
            {"Dormitory", inTurn("Baker Hall|Fir Hall")},
            {"Major", inTurn("Physics|Law|Computer Science")},
            {"专业", inTurn("数学|土木工程")},
            {"Gender", inTurn("F|M")},
            {"绩点", [](int person) { return QString("３.%1").arg(person); }},
            {"Year", inTurn("2022|2023|2024")},
            {"extraversion", [](int person) { return QString::number(person % 401 / 100.0); }},
            {"UCLA", [](int person) { return QString::number(20 + person % 61); }}};
}

} // namespace

TEST(Roster, ShowsItsGroupsAndScoresAndNothingPersonalUnderAnyHeader) {
    const std::vector<RosterColumn> personal = personalColumns();
    for (const int people : {30, 3000}) {
        for (const bool hasMeaningfulHeaders : {true, false}) {
            std::vector<RosterColumn> columns = personal;
            std::ranges::copy(ordinaryColumns(), std::back_inserter(columns));
            for (std::size_t index = 0; !hasMeaningfulHeaders && index < columns.size(); ++index)
                columns[index].header = QString("col%1").arg(index);
            const Scratch scratch;
            const auto project = scratch.projectWith(rosterText(people, columns, 2), {.kind = Kind::Roster});
            const Entry roster = project->load("data");
            for (std::size_t index = 0; index < columns.size(); ++index) {
                const Column& column = roster.records()[columns[index].header];
                EXPECT_EQ(readableValues(Disclosure(*project), column),
                          index < personal.size() ? QStringList() : column.labels)
                    << people << ' ' << column.name.toStdString();
            }
        }
    }
}

TEST(Roster, RunningNumbersOfOtherPeopleAreNoScores) {
    QByteArray text = "id,col2,col3\n";
    for (int person = 1; person <= 30; ++person)
        text += QString("%1,%2,%3\n").arg(person).arg(31 - person).arg(person % 5 + 1).toUtf8();
    const Scratch scratch;
    const auto project = scratch.projectWith(text, {.kind = Kind::Roster});
    EXPECT_EQ(readableIn(*project, "col2"), QStringList());
    EXPECT_EQ(readableIn(*project, "col3").size(), 5);
}

TEST(Roster, AValueIsShownWhileEnoughDifferentPeopleShareIt) {
    const Scratch scratch;
    const auto project = scratch.projectWith(rosterText(9, {{"class", inTurn("A")}}, 3), {.kind = Kind::Roster});
    const Disclosure earlier(*project);
    EXPECT_EQ(readableIn(*project, "class"), QStringList());
    addText(*project, "data", "id,class\nS7799999,A\n");
    EXPECT_EQ(readableIn(*project, "class"), QStringList{"A"});
    EXPECT_EQ(readableValues(earlier, project->load("data").records()["class"]), QStringList{"A"});
    eraseOne(*project, studentId(1));
    EXPECT_EQ(readableIn(*project, "class"), QStringList());
    changeCare(*project, [](Care& care) { care.smallestGroup = 9; }, {});
    EXPECT_EQ(readableIn(*project, "class"), QStringList{"A"});
}

TEST(Roster, TheUserHasTheLastWord) {
    const Scratch scratch;
    const auto project = scratch.projectWith(rosterText(20, {{"class", inTurn("A")}, {"Tutor", inTurn("Ito")}}));
    EXPECT_THAT(describeHiddenColumns(*project, project->info("data")).toStdString(), testing::EndsWith(": Tutor."));
    changeCare(*project, [](Care& care) { care.showsColumn = {{"class", false}, {"tutor", true}}; }, {});
    EXPECT_EQ(readableIn(*project, "class"), QStringList());
    EXPECT_EQ(readableIn(*project, "Tutor"), QStringList{"Ito"});
    EXPECT_THAT(csvOf(project->accessLog()), testing::HasSubstr("hide-column=class, show-column=tutor"));

    labelSeeds(*project, {{studentId(1), "night owl"}});
    EXPECT_EQ(readableValues(Disclosure(*project), project->load(seedRoster).records()["label"]),
              QStringList{"night owl"});
}

TEST(Roster, ResultsGroupByHiddenValuesAndKeepThemHidden) {
    const Scratch scratch;
    const auto project = scratch.campus({.students = 40, .days = 7});
    QByteArray text = "student,First,group\n";
    const Entry roster = project->load("roster");
    for (int student = 0; const QString& id : roster.records().columns.front().labels)
        text += id.toUtf8() + (student++ % 2 == 0 ? ",Annika,Red\n" : ",Dagny,Blue\n");
    addText(*project, "names", text);
    for (const auto& [analysis, table] : {std::pair{"ties", "people"}, {"behaviour", "confusion"}}) {
        runAnalysis(*project, {analysis, analysis, {{"data", "wifi"}, {"roster", "names"}}}, {});
        const Table joined = project->load(analysis).table(table);
        EXPECT_THAT(csvOf(Disclosure(*project).shown(joined)),
                    testing::AllOf(testing::HasSubstr(",Red"), testing::Not(testing::HasSubstr("Annika"))));
        EXPECT_THAT(csvOf(Disclosure::revealing(*project, "test").shown(joined)), testing::HasSubstr(",Annika,"));
    }
    project->remove("names");
    const Table people = project->load("ties").table("people");
    EXPECT_EQ(readableValues(Disclosure(*project), people["group_"]), (QStringList{"Blue", "Red"}));
    EXPECT_EQ(readableValues(Disclosure(*project), people["First"]), QStringList());
}

TEST(Roster, OfAnEarlierFormatFallsUnderTheRuleWithItsResults) {
    const Scratch scratch;
    const auto project =
        openProject(scratch.write("p.wayglass", contentOf(WAYGLASS_TEST_FILES "/format-2-every-analysis.wayglass")));
    EXPECT_EQ(project->load("roster").records()["class"].type, ColumnType::Attribute);
    EXPECT_EQ(project->load("ties").table("people")["class"].type, ColumnType::Attribute);
    EXPECT_EQ(project->load("behaviour").table("confusion")["label"].type, ColumnType::Attribute);
    const Entry traits = project->load("traits");
    EXPECT_EQ(attributeAt(traits.table("people")["actual"], 0).rosterColumn, traits.info.facts["trait"].toString());
}

TEST(Roster, OfTheProjectsPeopleIsNoListOfPlaces) {
    const Scratch scratch;
    const auto project = scratch.projectWith(
        "user,ap,start,end\nxq,A,2024-09-02 08:00,2024-09-02 09:00\nyz,B,2024-09-02 08:00,2024-09-02 09:00\n");
    EXPECT_EQ(addText(*project, "homes", "id,building,floor\nXQ,Fir Hall,1\nyz,Fir Hall,2\n").type, "roster");
    EXPECT_EQ(addText(*project, "aps", "id,building,floor\nA,Fir Hall,1\nB,Fir Hall,2\n").type, "places");
}

TEST(Roster, WithBuildingsIsNoListOfPlaces) {
    const Scratch scratch;
    for (const char* text : {"Student ID,Name,Building,Floor\nS1,Xe Abel,Fir Hall,2\nS2,Yo Bok,Oak Hall,3\n",
                             "Student ID,Building\nS1,Fir Hall\nS2,Fir Hall\n",
                             "id,building,floor\nS24000001,Fir Hall,1\nS24000002,Fir Hall,2\n",
                             "student,First,Last,Location\nS1,Xe,Abel,Fir Hall\nS2,Yo,Bok,Fir Hall\n",
                             "id,Name,Building,Floor\nS1,Ann Abel,Fir Hall,2\nS2,Ben Baker,Oak Hall,3\n",
                             "学号,楼栋,出生日期\n1,一舍,2004-05-06\n2,一舍,2005-01-02\n"})
        EXPECT_EQ(scratch.read(text).info.type, "roster") << text;
    for (const char* text : {"Name,Building,Floor\nAnn Abel,Fir Hall,2\nBen Baker,Fir Hall,3\n",
                             "Building,lat,lon,Name\nFir Hall,30.1,104.1,Ann Abel\nOak Hall,30.2,104.2,Ben Baker\n"})
        EXPECT_THAT(errorOf([&] { scratch.read(text); }), testing::HasSubstr("Read as \"Roster\"")) << text;
    for (const char* text : {"ap,Building,Floor,First name\nAP-1,Fir Hall,2,Ann\nAP-2,Fir Hall,3,Ben\n",

                             "id,Name,Building\n1,Baker Hall,North\n2,Library,North\n"}) {
        const Entry places = scratch.read(text);
        EXPECT_EQ(places.info.type, "places") << text;
        EXPECT_THAT(csvOf(places.records()), testing::Not(testing::HasSubstr("Ann"))) << text;
    }
}

} // namespace wayglass
