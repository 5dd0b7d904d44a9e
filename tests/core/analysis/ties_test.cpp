#include "core/analysis/ties/lcss.h"
#include "core/analysis/ties/pair_similarity.h"
#include "core/model/rows.h"
#include "tests/support/scratch.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace wayglass {

namespace {

QMap<QString, Entry> simulatedCampus(const Simulation& simulation) {
    const Scratch scratch;
    writeSimulation(simulation, scratch.path(""), {});
    const auto read = [&](const char* file) { return readFiles({scratch.path(file)}, {.zone = Simulation::zone}); };
    return {{"data", read("sessions.csv")},
            {"places", read("access_points.csv")},
            {"truth", read("friends.csv")},
            {"roster", read("truth.csv")}};
}

std::size_t longestCommonByRecursion(std::span<const Step> a, std::span<const Step> b) {
    if (a.empty() || b.empty())
        return 0;
    const bool matches = a[0].route == b[0].route && std::abs(a[0].depart - b[0].depart) <= 2;
    return std::max({longestCommonByRecursion(a.subspan(1), b), longestCommonByRecursion(a, b.subspan(1)),
                     matches ? 1 + longestCommonByRecursion(a.subspan(1), b.subspan(1)) : 0});
}

} // namespace

RC_GTEST_PROP(Lcss, EqualsBruteForce, ()) {
    std::array<std::vector<Step>, 2> days;
    for (std::vector<Step>& day : days)
        for (int step = *rc::gen::resize(100, rc::gen::inRange(0, 7)); step > 0; --step)
            day.emplace_back(*rc::gen::element(0, 1), *rc::gen::element(0, 2, 4, 6));
    RC_ASSERT(longestCommonSteps(days[0], days[1], 2).size() == longestCommonByRecursion(days[0], days[1]));
}

TEST(Lcss, SimilarityIsEquation15) {
    EXPECT_DOUBLE_EQ(lcssSimilarity(2, 4, 5), 0.45);
}

TEST(PairSimilarity, IsOneForTheSameDayAndFallsWithTime) {
    const std::vector<LatLon> sites{{30, 104}, {30.01, 104.01}};
    const std::vector<Visit> early{{1000, 2000, 0}, {2300, 3000, 1}};
    const std::vector<Visit> late{{2800, 3800, 0}, {4100, 4800, 1}};
    const auto values = [](const PairSimilarity& each) {
        return std::array{each.lcss, each.shortestTime, each.oneWay, each.boundingRectangle};
    };
    EXPECT_EQ(values(comparePair(early, early, sites, 300)), (std::array{1.0, 1.0, 1.0, 1.0}));
    EXPECT_EQ(values(comparePair(early, late, sites, 300)), (std::array{0.0, 0.5, 1.0, 1.0}));
}

TEST(Ties, FindWhatTheSimulatorPlanted) {
    const Entry result = analyze("ties", simulatedCampus({.students = 700, .days = 42, .seed = 7}));
    const QJsonValue precision = result.info.facts["average_precision"];
    EXPECT_GT(precision["evidence"].toDouble(), 0.93);
    EXPECT_GT(precision["lcss"].toDouble(), 0.15);

    const Table& people = result.table("people");
    const auto shareOf = [&](const char* truth, const QStringList& statuses) {
        const std::vector<Row> rows = rowsWhere(people, [&](Row row) { return people["truth"].label(row) == truth; });
        return double(std::ranges::count_if(rows,
                                            [&](Row row) { return statuses.contains(people["status"].label(row)); })) /
               double(rows.size());
    };
    EXPECT_GT(shareOf("alone", {"few_companions"}), 0.85);
    EXPECT_GT(shareOf("withdraws", {"declining"}), 0.6);
    EXPECT_EQ(shareOf("rarely_online", {"insufficient_data"}), 1);
    EXPECT_LT(shareOf("social", {"few_companions", "declining"}), 0.015);
}

TEST(Ties, EveryTieListsItsEncounters) {
    const Entry result = analyze("ties", simulatedCampus({.students = 120, .days = 7}));
    const Table& ties = result.table("ties");
    const Table& encounters = result.table("encounters");
    Row row = 0;
    for (Row tie = 0; tie < ties.rowCount(); ++tie)
        for (std::int64_t count = ties["encounters"].integers[tie]; count > 0; --count, ++row)
            ASSERT_EQ(encounters["a"].label(row) + encounters["b"].label(row),
                      ties["a"].label(tie) + ties["b"].label(tie));
    EXPECT_EQ(row, encounters.rowCount());
    EXPECT_GT(row, 500U);
}

TEST(Ties, LecturesAndDormitoriesMakeNoCompanionsAndListNobody) {
    QString log = "user,ap,start,duration\n";
    for (int person = 0; person < 30; ++person)
        for (int day = 10; day < 30; ++day)
            log +=
                QString(
                    "%1,Dorm,2024-09-%2 00:00,28000\n%1,Hall,2024-09-%2 08:00,5400\n%1,Dorm,2024-09-%2 09:40,50000\n")
                    .arg(person)
                    .arg(day);
    const Entry result = analyze("ties", {{"data", Scratch().read(log.toUtf8())}});
    EXPECT_EQ(result.info.count("pairs_of_companions"), 0);
    EXPECT_EQ(result.info.count("insufficient_data"), 30);
}

TEST(Ties, AQuietPlaceSaysMoreThanABusyOne) {
    QString checkins = "person,time,place\n";
    for (int day = 10; day < 14; ++day)
        checkins += QString("a,2024-09-%1 10:00,attic\nb,2024-09-%1 10:02,attic\nc,2024-09-%1 "
                            "10:00,station\nd,2024-09-%1 10:02,station\n")
                        .arg(day);
    for (int person = 0; person < 40; ++person)
        checkins += QString("p%1,2024-10-%2 10:00,station\n").arg(person).arg(10 + person % 20);
    const Table ties = analyze("ties", {{"data", Scratch().read(checkins.toUtf8())}}).table("ties");
    EXPECT_EQ(ties["a"].label(0) + ties["b"].label(0), "ab");
    EXPECT_EQ(ties["a"].label(1) + ties["b"].label(1), "cd");
    EXPECT_GT(ties["score"].reals[0], ties["score"].reals[1] + 1);
}

TEST(Ties, ContactOnManyDaysSaysMoreThanOneBurst) {
    QString contacts = "sender,receiver,time\n";
    for (int index = 10; index < 19; ++index)
        contacts +=
            QString("me,steady,2024-09-%1 10:00\nburst,me,2024-09-10 11:%1\nme,me,2024-09-%1 12:00\n").arg(index);
    const Table ties = analyze("ties", {{"data", Scratch().read(contacts.toUtf8())}}).table("ties");
    EXPECT_EQ(ties["a"].label(0) + ties["b"].label(0), "mesteady");
    EXPECT_EQ(ties["days"].integers[0], 9);
}

TEST(Analyses, TakeOneRecord) {
    const Scratch scratch;
    const Entry places = scratch.read("ap,lat,lon\nA,30,104\n");
    for (const char* text : {"user,ap,start\n1,A,1725264000\n", "person,time,lat,lon\n1,1725264000,30,104\n",
                             "person,time,place\n1,1725264000,A\n"}) {
        EXPECT_EQ(analyze("routes", {{"data", scratch.read(text)}, {"places", places}}).info.count("routes"), 0)
            << text;
        EXPECT_EQ(analyze("ties", {{"data", scratch.read(text)}, {"places", places}}).info.count("insufficient_data"),
                  1)
            << text;
    }
}

} // namespace wayglass
