#include "core/analysis/fixes/time_series.h"
#include "core/analysis/movement/visit_totals.h"
#include "core/analysis/movement/walkways.h"
#include "core/tasks/analysis_task.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

#include <random>

namespace wayglass {

namespace {

constexpr qint64 mondayMidnight = 1'725'235'200;

/// A fix a minute at so many metres east of 30° N, 104° E.
QByteArray fixesAt(double metresEast, int fromMinute, int toMinute, const char* person = "a") {
    QByteArray rows;
    for (int minute = fromMinute; minute <= toMinute; ++minute)
        rows += QString("%1,%2,30,%3\n")
                    .arg(person)
                    .arg(mondayMidnight + 60 * minute)
                    .arg(LocalPlane({30, 104}).toLatLon({metresEast, 0}).lon, 0, 'f', 7)
                    .toUtf8();
    return rows;
}

Entry tracksOf(const QByteArray& rows) {
    return Scratch().read("person,time,lat,lon\n" + rows, {.kind = Kind::Tracks});
}

Entry staysIn(const QByteArray& rows, const QJsonObject& parameters = {}) {
    return analyze("stays", {{"data", tracksOf(rows)}}, parameters);
}

std::vector<std::int64_t> minutesIn(const Column& times) {
    std::vector<std::int64_t> minutes;
    for (const Instant time : times.integers)
        minutes.push_back(time == noInteger ? -1 : (time / microsPerSecond - mondayMidnight) / 60);
    return minutes;
}

Entry mapOf(const QByteArray& features) {
    const Scratch scratch;
    return readFiles({scratch.write("map.geojson", R"({"type":"FeatureCollection","features":[)" + features + "]}")});
}

} // namespace

TEST(Stays, EqualTheDefinitionOnRandomWalks) {
    std::mt19937 random(3);
    QByteArray rows;
    std::vector<double> east{0};
    for (int minute = 0; minute < 6000; ++minute) {
        rows += fixesAt(east.back(), minute, minute);
        east.push_back(east.back() + std::normal_distribution<double>(8, minute / 100 % 2 == 0 ? 20 : 90)(random));
    }
    std::vector<std::int64_t> starts;
    for (int first = 0, next = 0; first < 6000; first = next - first > 20 ? next : first + 1) {
        for (next = first; next < 6000 && std::abs(east[next] - east[first]) <= 200;)
            ++next;
        if (next - first > 20)
            starts.push_back(first);
    }
    // Stays at one spot that a blip parts are joined, so some starts drop out.
    const std::vector<std::int64_t> found = minutesIn(staysIn(rows).table("stays")["start"]);
    EXPECT_TRUE(std::ranges::includes(starts, found));
    EXPECT_GT(found.size(), std::max<std::size_t>(starts.size() * 8 / 10, 50));
}

TEST(Stays, AGapIsUnknownTime) {
    const Entry result =
        staysIn(fixesAt(0, 0, 30) + fixesAt(5000, 200, 205) + fixesAt(5000, 300, 305) + fixesAt(5000, 3000, 3010));
    const Table& stays = result.table("stays");
    EXPECT_THAT(minutesIn(stays["end"]), testing::ElementsAre(30, 305));
    EXPECT_THAT(minutesIn(stays["next_seen"]), testing::ElementsAre(200, 3000));
    EXPECT_THAT(stays["unseen_minutes"].integers, testing::ElementsAre(0, 95));
}

TEST(Stays, ASpikeIsRemovedAndAFlightIsNot) {
    const Entry spiked = staysIn(fixesAt(0, 0, 14) + fixesAt(90'000, 15, 16) + fixesAt(0, 17, 30));
    EXPECT_EQ(std::pair(spiked.info.count("outliers"), spiked.info.count("stays")), std::pair(2LL, 1LL));
    QByteArray flight = fixesAt(0, 0, 30);
    for (int minute = 31; minute < 60; ++minute)
        flight += fixesAt(15'000.0 * (minute - 30), minute, minute);
    EXPECT_EQ(staysIn(flight).info.count("outliers"), 0);
}

TEST(Stays, ARowOfDoorsIsNotOnePlace) {
    QByteArray rows;
    for (int door = 0; door < 50; ++door)
        rows += fixesAt(40.0 * door, 0, 25, QByteArray::number(door).constData());
    EXPECT_THAT(staysIn(rows).info.count("places"), testing::AllOf(testing::Ge(5), testing::Le(10)));
    EXPECT_EQ(staysIn(rows, {{"method", "kmeans"}, {"clusters", 3}}).info.count("places"), 3);
}

TEST(Stays, MeasureRangeAndFindHomeAndWork) {
    QByteArray rows;
    for (const int day : {0, 1440})
        rows += fixesAt(0, day, day + 360) + fixesAt(2000, day + 600, day + 960);
    const Entry result = staysIn(rows);
    EXPECT_EQ(
        csvOf(result.table("people")),
        "person,stays,places,gyration_metres,entropy_bits,coverage,home,work\na,4,2,1000,1,0.5,Place 1,Place 2\n");
    EXPECT_EQ(result.table("stays")["category"].label(3), "work");
}

TEST(Stays, TakeNameAndCategoryFromTheNearestFeature) {
    const Entry map = mapOf(R"(
{"type":"Feature","properties":{"leisure":"park"},"geometry":{"type":"Polygon","coordinates":[[[103.99,29.99],[104.03,29.99],[104.03,30.01],[103.99,30.01],[103.99,29.99]]]}},
{"type":"Feature","properties":{"amenity":"cafe","name":"Bean"},"geometry":{"type":"Point","coordinates":[104.0002,30]}})");
    const Entry result =
        analyze("stays", {{"data", tracksOf(fixesAt(0, 0, 50) + fixesAt(1000, 60, 100) + fixesAt(9000, 160, 190))},
                          {"map", map}});
    const Table& places = result.table("places");
    EXPECT_EQ(csvOf({"", {places["place"], places["category"]}}),
              "place,category\nBean,food\nPlace 2,leisure\nPlace 3,other\n");
}

TEST(Stays, LeavingASelectedAreaAndComingBackIsNoStay) {
    const Scratch scratch;
    const auto project =
        scratch.projectWith("person,time,lat,lon\n" + fixesAt(0, 0, 5) + fixesAt(3000, 10, 100) + fixesAt(0, 105, 110));
    const Selection near{.area = {{29.99, 103.99}, {29.99, 104.01}, {30.01, 104}}};
    const EntryInfo result = runAnalysis(*project, {"stays", "stays", {{"data", "data"}}, {}, near}, {});
    EXPECT_EQ(result.count("stays"), 0);
    EXPECT_THAT(summarize(result).toStdString(), testing::HasSubstr("Within the drawn area"));
    EXPECT_THAT(
        errorOf([&] { runAnalysis(*project, {"stays", "stays", {{"data", "data"}}, {}, {.weekdays = 2}}, {}); }),
        testing::HasSubstr("no records within"));
}

TEST(Visits, TotalsEqualACountMinuteByMinute) {
    std::mt19937 random(2);
    QByteArray text = "user,ap,start,end\n";
    for (int person = 0; person < 7; ++person)
        for (qint64 start = 1'729'800'000, end = 0; start < 1'730'200'000; start = end + 600)
            text += QString("%1,ap%2,%3,%4\n")
                        .arg(person)
                        .arg(random() % 3)
                        .arg(start)
                        .arg(end = start + 300 * qint64(1 + random() % 60))
                        .toUtf8();
    const Movement movement = traceMovement(Scratch().read(text, {.zone = "Europe/Zurich"}), nullptr, {}, {});
    const Selection selection{{"1", "4", "5"}, 1'729'900'020'000'000, 1'730'100'000'000'000, 1, 9};
    const Period& period = movement.period;
    std::vector<std::int64_t> expected(3 * Occupancy::steps);
    for (const Code person : {1, 4, 5})
        for (const Visit& visit : movement.visits[person])
            for (Second second = visit.start; second < visit.end; second += 60)
                if (selection.covers(period.instantAt(second), period.clock()))
                    expected[visit.site * Occupancy::steps + period.wall(second) % secondsPerDay / 1800] += 60;
    const VisitFilter filter(movement, selection);
    const Occupancy occupancy = tallyOccupancy(filter, {});
    EXPECT_TRUE(std::ranges::equal(occupancy.cells, expected, {}, &Tally::seconds));
    EXPECT_EQ(tallySites(filter, {}, {})[0].seconds,
              std::reduce(expected.begin(), expected.begin() + Occupancy::steps));
    const TimeSeries presence = presenceOverTime({movement, {}}, {});
    for (Instant time = presence.start; time < presence.end(); time += 7 * presence.step) {
        const Second middle = period.secondAt(time + presence.step / 2);
        ASSERT_EQ(presence.between(time, time + presence.step),
                  std::ranges::count_if(movement.visits.items, [&](const Visit& visit) {
                      return visit.start <= middle && middle < visit.end;
                  }));
    }
}

TEST(Visits, TimeOutsideTheRecordsLowersNoAverage) {
    const Movement movement = traceMovement(
        Scratch().read("user,ap,start,end\n1,A,2024-09-02 12:00:00,2024-09-15 23:59:59\n"), nullptr, {}, {});
    const VisitFilter filter(movement, {});
    for (const auto& hour : presenceOverTime(filter, {}).byWeekHour(INT64_MIN, INT64_MAX, Clock("UTC")))
        EXPECT_EQ(hour.amount, 1);
    const Occupancy occupancy = tallyOccupancy(filter, {});
    for (int step = 0; step < Occupancy::steps; ++step)
        EXPECT_NEAR(occupancy.cells[step].seconds, occupancy.seconds[step], 1) << step;
}

TEST(Visits, NoFlowCrossesAGap) {
    const Movement movement = traceMovement(
        Scratch().read(
            "user,ap,start,duration\n1,A,2024-09-02 08:00,600\n1,B,2024-09-02 08:20,600\n1,A,2024-09-02 18:00,600\n"
            "2,A,2024-09-02 09:00,600\n2,B,2024-09-02 09:20,600\n"),
        nullptr, {}, {});
    const std::vector<SiteFlow> flows = tallyFlows({movement, {}}, {}, secondsPerHour, {});
    ASSERT_EQ(flows.size(), 1U);
    EXPECT_EQ(std::tuple(flows[0].from, flows[0].to, flows[0].trips.people), std::tuple(0U, 1U, 2));
}

TEST(Walkways, GoRoundTheCornerAndNotWhereThereIsNoPath) {
    const Entry map = mapOf(
        R"({"type":"Feature","properties":{"highway":"footway"},"geometry":{"type":"LineString","coordinates":[[104,30],[104.004,30],[104.004,30.004]]}})");
    const Point door = toMercator({30.0002, 104.001});
    const auto ways = followWalkways(
        map.records(), std::vector<Leg>{{door, toMercator({30.003, 104.0042})}, {door, toMercator({30.003, 104})}}, {});
    ASSERT_EQ(ways[0].size(), 5U);
    EXPECT_LT(distanceMetres(fromMercator(ways[0][1]), {30, 104.001}), 0.1);
    EXPECT_LT(distanceMetres(fromMercator(ways[0][2]), {30, 104.004}), 0.1);
    EXPECT_TRUE(ways[1].empty());
}

} // namespace wayglass
