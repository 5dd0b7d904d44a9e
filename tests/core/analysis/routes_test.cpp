#include "core/analysis/routes/feature_line.h"
#include "core/analysis/trips/distances.h"
#include "core/analysis/trips/route_settings.h"
#include "tests/support/plain_distances.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace wayglass {

namespace {

/// Twelve people go from A to B in the morning and back in the evening; one goes to C on twenty days.
Entry commutes(const QJsonObject& parameters) {
    QString log = "user,ap,start,duration\n";
    for (int person = 0; person < 12; ++person)
        log += QString("%1,A,2024-09-02 07:00,3600\n%1,B,2024-09-02 08:05,36000\n%1,A,2024-09-02 18:10,3600\n")
                   .arg(person);
    for (int day = 10; day < 30; ++day)
        log += QString("lone,A,2024-09-%1 12:00,600\nlone,C,2024-09-%1 12:20,1200\n").arg(day);
    const Scratch scratch;
    return analyze("routes",
                   {{"data", scratch.read(log.toUtf8())},
                    {"places", scratch.read("ap,lat,lon\nA,30,104\nB,30,104.005\nC,30.02,104\n")}},
                   parameters);
}

} // namespace

RC_GTEST_PROP(Distances, TheVectorKernelsEqualThePlainLoopsExactly, (int seed)) {
    const std::vector<Curve> curves = randomCurves(*rc::gen::inRange(1, 90), 3, Dice{seed});
    const float limit = *rc::gen::element(30.0F, 80.0F, 1e9F);
    for (const auto& [fast, plain] :
         {std::pair{&appendWithinFrechet, &plainFrechet}, {&appendWithinHausdorff, &plainHausdorff}}) {
        std::vector<Neighbour> found;
        fast(curves[0], curves, indicesBelow(curves.size()), limit, found);
        std::vector<float> distances(curves.size(), -1);
        for (const auto [object, distance] : found)
            distances[object] = distance;
        for (std::size_t other = 0; other < curves.size(); ++other)
            RC_ASSERT(distances[other] ==
                      (plain(curves[0], curves[other]) <= limit ? plain(curves[0], curves[other]) : -1));
    }
}

TEST(Distances, SegmentDistanceAddsItsThreeTerms) {
    // Offsets 1 and 4 give (1 + 16) / 5; the nearer projection is 2 from an end; the shorter rises by 3.
    EXPECT_DOUBLE_EQ(segmentDistance({0, 0}, {10, 0}, {2, 1}, {6, 4}), 3.4 + 2 + 3);
    EXPECT_DOUBLE_EQ(segmentDistance({2, 1}, {6, 4}, {0, 0}, {10, 0}), 3.4 + 2 + 3);
    // Past a right angle, the whole length counts.
    EXPECT_DOUBLE_EQ(segmentDistance({0, 0}, {10, 0}, {6, 4}, {2, 1}), 3.4 + 2 + 5);
}

TEST(Distances, FrechetRespectsOrder) {
    const std::vector<Point> east{{0, 0}, {3, 0}};
    EXPECT_DOUBLE_EQ(frechetDistance(east, std::vector<Point>{{0, 4}, {3, 4}}), 4);
    EXPECT_DOUBLE_EQ(frechetDistance(east, std::vector<Point>{{3, 4}, {0, 4}}), 5);
}

TEST(Distances, Equation11IsBlindToAShift) {
    const Curve curve = randomCurves(1, 9, Dice{3}).front();
    Curve shifted = curve;
    for (float& x : shifted.x)
        x += 512;
    EXPECT_NEAR(extremaDistance(Extrema(curve), Extrema(shifted)), 0, 1e-3);
}

TEST(FeatureLine, IsTheWeightedMeanWhereEnoughLinesRun) {
    const std::vector<WeightedSegment> segments{{{0, 0}, {0, 100}, 1}, {{8, 20}, {8, 140}, 3}};
    EXPECT_EQ(featureLine(segments, 4), (std::vector<Point>{{6, 20}, {6, 100}}));
    EXPECT_TRUE(featureLine(segments, 5).empty());
}

TEST(Routes, NeedManyPeopleNotManyTrips) {
    const Entry result = commutes({});
    EXPECT_EQ(csvOf(result.table("clusters")), "cluster,people,trips,from,to,earliest,usual,latest,metres\n1,12,12,A,B,"
                                               "08:05,08:05,08:05,481\n2,12,12,B,A,18:05,18:05,18:05,481\n");
    EXPECT_EQ(csvOf(result.table("features")),
              "cluster,order,lat,lon,people\n1,1,30,104,12\n1,2,30,104.005,12\n2,1,30,104.005,12\n2,2,30,104,12\n");
    EXPECT_EQ(std::ranges::count(result.table("trips")["cluster"].integers, 0), 20);
    EXPECT_EQ(result.table("comparison").rowCount(), routeMethods().size());
}

TEST(Routes, OnlyHausdorffJoinsOppositeDirectionsWhenTimeIsIgnored) {
    for (const auto& [method, routes] : {std::pair{"frechet", 2}, {"segment", 2}, {"hausdorff", 1}})
        EXPECT_EQ(commutes({{"method", method}, {"weight", 1}}).info.count("routes"), routes) << method;
    EXPECT_EQ(commutes({{"method", "kmeans"}, {"clusters", 3}}).info.count("routes"), 3);
}

TEST(Routes, FollowGpsTracks) {
    QString fixes = "person,time,lat,lon\n";
    for (int person = 0; person < 10; ++person)
        for (int step = 0; step <= 20; ++step)
            fixes += QString("%1,%2,%3,%4\n")
                         .arg(person)
                         .arg(1'725'264'000 + 30 * step)
                         .arg(30 + 0.001 * std::min(step, 10), 0, 'f', 3)
                         .arg(104 + 0.001 * std::max(step - 10, 0), 0, 'f', 3);
    const Entry result = analyze("routes", {{"data", Scratch().read(fixes.toUtf8())}});
    ASSERT_EQ(result.info.count("routes"), 1);
    EXPECT_NEAR(double(result.table("clusters")["metres"].integers[0]), 1112 + 963, 80);
}

TEST(Routes, SayThatTheyNeedPositions) {
    EXPECT_THAT(errorOf([] { analyze("routes", {{"data", Scratch().read("user,ap,start\n1,A,1725264000\n")}}); }),
                testing::HasSubstr("--places"));
}

} // namespace wayglass
