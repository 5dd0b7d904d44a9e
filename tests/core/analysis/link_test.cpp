#include "core/analysis/link/cell_grid.h"
#include "core/analysis/link/connected_trails.h"
#include "core/analysis/link/link_scores.h"
#include "core/analysis/link/shortlist.h"
#include "core/analysis/link/timing.h"
#include "core/analysis/link/traj2vec.h"
#include "core/base/dice.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <map>

namespace wayglass {

namespace {

const QStringList everyLinkMethod{"learned", "cdtraj2vec", "tfidf", "kbct"};

/// Check-ins of the residents numbered from `first`, who have the same haunts in every network.
struct Residents {
    char network = 'a';
    int first = 0;
    int count = 100;
    int records = 24;
    double lat = 47;

    Entry read() const {
        QByteArray csv = "person,time,lat,lon\n";
        for (int person = first; person < first + count; ++person) {
            Dice dice{person, network};
            for (int record = 0; record < records; ++record) {
                // One in three is at a place that everybody goes to.
                Dice venue = dice.chance(0.33) ? Dice{-1, dice.below(20)} : Dice{person, dice.below(6), 0};
                const double north = lat + venue.below(60) * 0.002;
                csv += QString::asprintf("%c%d,%d,%.5f,%.5f\n", network, person, 1'700'000'000 + dice.below(9'000'000),
                                         north, 8 + venue.below(60) * 0.003)
                           .toLatin1();
            }
        }
        return Scratch().read(csv, {.kind = Kind::Checkins});
    }
};

Entry linkResidents(const Residents& a, const Residents& b, const QJsonObject& parameters = {}) {
    return analyze("link", {{"data", a.read()}, {"other", b.read()}}, parameters);
}

/// Right and wrong.
std::pair<int, int> countMatches(const Entry& result) {
    const Table& matches = result.table("matches");
    int right = 0;
    for (Row row = 0; row < matches.rowCount(); ++row)
        right += matches["a"].label(row).mid(1) == matches["b"].label(row).mid(1);
    return {right, int(matches.rowCount()) - right};
}

Sides randomSides(int seed, int people) {
    Dice dice{seed};
    Sides sides;
    for (Trails& trails : sides)
        for (int person = 0; person < people; ++person) {
            for (int record = dice.below(20); record >= 0; --record)
                trails.items.push_back(
                    {std::ssize(trails.items) * microsPerDay / 3,
                     {60 + dice.below(9) * 0.001, std::remainder(179.99 + dice.below(9) * 0.003, 360)}});
            trails.closeList();
        }
    return sides;
}

Sighting sightingAt(double hours, double metresNorth) {
    return {Instant(hours * secondsPerHour) * microsPerSecond, LocalPlane({30, 104}).toLatLon({0, metresNorth})};
}

} // namespace

RC_GTEST_PROP(CellGrid, ACellIsAboutAsWideAsItIsHighEverywhere, (int seed)) {
    Dice dice{seed};
    const LatLon position{dice.unit() * 180 - 90, dice.unit() * 360 - 180};
    const CellGrid grid(100);
    const LatLon centre = grid.centreOf(grid.cellAt(position));
    RC_ASSERT(distanceMetres(position, centre) < 75);
    RC_ASSERT(grid.cellAt(centre) == grid.cellAt(position));
}

TEST(CellGrid, HasFewerColumnsTowardThePole) {
    const CellGrid grid(100);
    const auto columnsAt = [&](double lat) { return grid.columnsIn(double(grid.cellAt({lat, 0}) >> 32)); };
    // The paper's table 4 has 120,932 and 87,541 columns, which are those of 25° and 49°, the range in its table 3.
    EXPECT_NEAR(columnsAt(25) / columnsAt(49), 120'932.0 / 87'541, 0.001);
    EXPECT_EQ(grid.cellAt({10, 180}), grid.cellAt({10, -180}));
}

TEST(Traj2vec, CutsAtGapsAtJumpsAndAtBoth) {
    Sides sides;
    sides[0].items = {sightingAt(0, 0),   sightingAt(0.1, 0),  sightingAt(1, 300),
                      sightingAt(6, 600), sightingAt(7, 5000), sightingAt(8, 5300)};
    sides[0].closeList();
    const std::vector<Corpus> sets = traj2vecSamples(sides, {}, {});
    EXPECT_THAT(sets[0].sequences.items, testing::ElementsAre(0, 1, 2, 3, 4));
    EXPECT_THAT(sets[0].sequences.offsets, testing::ElementsAre(0, 2, 5));
    EXPECT_THAT(sets[1].sequences.offsets, testing::ElementsAre(0, 3, 5));
    EXPECT_THAT(sets[2].sequences.offsets, testing::ElementsAre(0, 2, 3, 5));
    EXPECT_EQ(traj2vecSamples(sides, {.sampleSets = SampleSets::B}, {}).at(0).sequences.offsets,
              sets[1].sequences.offsets);
}

RC_GTEST_PROP(KBct, EqualsBruteForce, (int seed)) {
    const Sides sides = randomSides(seed, 1);
    const CellGrid grid(50);
    double sum = 0;
    for (const Sighting& own : sides[0][0]) {
        double nearest = HUGE_VAL;
        for (const Sighting& other : sides[1][0])
            nearest = std::min(nearest, distanceMetres(grid.centreOf(grid.cellAt(own.position)),
                                                       grid.centreOf(grid.cellAt(other.position))));
        sum += std::exp(-nearest / 200) / double(sides[0][0].size());
    }
    RC_ASSERT(std::abs(ConnectedTrails(sides, 50, 200, {}).similarity(0, 0) - sum) < 1e-4);
}

RC_GTEST_PROP(TfIdf, IndexAndOverlapEqualDenseVectors, (int seed)) {
    constexpr int people = 8;
    const Sides sides = randomSides(seed, people);
    std::vector<std::map<CellGrid::Cell, double>> vectors;
    std::map<CellGrid::Cell, double> holders;
    for (int document = 0; document < 2 * people; ++document) {
        auto& counts = vectors.emplace_back();
        for (const Sighting& sighting : sides[document / people][document % people])
            if (const auto cell = CellGrid(100).cellAt(sighting.position); ++counts[cell] == 1)
                ++holders[cell];
    }
    const auto product = [&](int first, int second) {
        double sum = 0;
        for (const auto& [cell, count] : vectors[first])
            if (vectors[second].contains(cell))
                sum += (1 + std::log(count)) * (1 + std::log(vectors[second][cell])) *
                       std::pow(1 + std::log((1 + 2 * people) / (1 + holders[cell])), 2);
        return sum;
    };
    const auto profiles = buildProfiles(sides, std::array{Aspect{Aspect::Of::Record, 100}}, {});
    const Options found = shortlistPairs(profiles, people, {});
    for (int a = 0; a < people; ++a)
        for (int b = 0; b < people; ++b) {
            const double cosine = product(a, people + b) / std::sqrt(product(a, a) * product(people + b, people + b));
            const auto listed = std::ranges::find(found[a], std::uint32_t(b), &Option::other);
            RC_ASSERT(std::abs(overlapOf(profiles[0], a, b).cosine - cosine) < 1e-5);
            RC_ASSERT(std::abs((listed == found[a].end() ? 0 : listed->score) - cosine) < 1e-5);
        }
}

RC_GTEST_PROP(Halves, DealEveryRecordOnceAndEvenly, (int seed)) {
    const Trails whole = randomSides(seed, 1)[0];
    const auto halved = [&](Split split) { return halve(whole, std::array{Cut{split}}, seed, {}); };
    for (const Split split : {Split::RandomDays, Split::AlternateRecords, Split::EarlierAndLater})
        RC_ASSERT(halved(split)[0].items.size() + halved(split)[1].items.size() == whole.items.size());
    RC_PRE(whole.items.size() > 3);
    const Sides byDay = halved(Split::RandomDays);
    RC_ASSERT(daysSeen(byDay[0][0]) + daysSeen(byDay[1][0]) == daysSeen(whole[0]));
    RC_ASSERT(std::abs(int(daysSeen(byDay[0][0])) - int(daysSeen(byDay[1][0]))) <= 1);
    const Sides byTime = halved(Split::EarlierAndLater);
    RC_ASSERT(byTime[0].items.back().time < byTime[1].items.front().time);
    const Sides inTurn = halved(Split::AlternateRecords);
    for (std::size_t index = 0; index < whole.items.size(); ++index)
        RC_ASSERT(inTurn[index % 2].items.at(index / 2).time == whole.items[index].time);
}

TEST(Timing, CountsCoincidencesAndImpossibleTravel) {
    Sighting lecture = sightingAt(20, 0);
    lecture.lastsSeconds = 7200;
    const std::vector a{sightingAt(0, 0), sightingAt(5, 0), sightingAt(10, 0), sightingAt(21.5, 40)};
    const std::vector b{sightingAt(0.1, 50), sightingAt(5.1, 60'000), sightingAt(12, 900'000), lecture,
                        sightingAt(40, 0)};
    const Timing timing = compareTiming(a, b);
    EXPECT_EQ(timing.coincidences, 2);
    EXPECT_EQ(timing.conflicts, 1);
}

TEST(LinkScores, FollowTheirDefinitions) {
    Linking linking{.pairs = {{0, 0, 0.9}, {1, 2, 0.85}, {3, 3, 0.5}}, .accepted = 2};
    linking.candidates = {{{0}, {2}, {1}, {0}, {3}}, {0, 1, 3, 4, 5}};
    const LinkScore score = scoreLinking(linking, KnownPairs(randomSides(1, 4)));
    EXPECT_DOUBLE_EQ(score.precision, 0.5);
    EXPECT_DOUBLE_EQ(score.recall, 0.25);
    EXPECT_DOUBLE_EQ(score.f, 1.0 / 3);
    EXPECT_THAT(score.top, testing::ElementsAre(0.5, 0.75, 0.75));
}

TEST(Link, EveryMethodFindsResidentsAndRepeatsOnOneThread) {
    for (const QString& method : everyLinkMethod) {
        const Entry result = linkResidents({'a'}, {'b'}, {{"method", method}});
        EXPECT_GE(countMatches(result).first, 95) << method.toStdString();
        withThreads(1, [&] {
            const Entry again = linkResidents({'a'}, {'b'}, {{"method", method}});
            for (const char* table : {"matches", "candidates", "people"})
                EXPECT_TRUE(csvOf(again.table(table)) == csvOf(result.table(table))) << table;
        });
    }
}

TEST(Link, LeavesThoseOnOneSideUnmatched) {
    const auto [right, wrong] = countMatches(linkResidents({'a'}, {'b', 60}));
    EXPECT_GE(right, 36);
    EXPECT_EQ(wrong, 0);
    EXPECT_EQ(countMatches(linkResidents({'a'}, {'b', 100})), std::pair(0, 0));
}

TEST(Link, FindsNobodyWithoutACommonArea) {
    for (const QString& method : everyLinkMethod) {
        const Entry result = linkResidents({'a', 0, 30}, {'b', 0, 30, 24, -33}, {{"method", method}});
        EXPECT_EQ(result.table("candidates").rowCount(), 0U);
        EXPECT_TRUE(analysisCalled("link").summarize(result.info, 0).startsWith("No match"));
    }
}

TEST(Link, OneRecordRanksButNeverMatches) {
    for (const int othersRecords : {24, 1}) {
        const Entry result = linkResidents({'a', 0, 100, 1}, {'b', 0, 100, othersRecords});
        EXPECT_EQ(countMatches(result), std::pair(0, 0));
        EXPECT_GT(result.table("pairs").rowCount(), 10U);
    }
}

TEST(Link, CopesWithVeryUnequalSizes) {
    EXPECT_EQ(countMatches(linkResidents({'a', 598, 4}, {'b', 0, 600})), std::pair(2, 0));
    EXPECT_EQ(countMatches(linkResidents({'a', 0, 600}, {'b', 700, 1})), std::pair(0, 0));
    EXPECT_EQ(countMatches(linkResidents({'a', 0, 1}, {'b', 1, 1})), std::pair(0, 0));
}

TEST(Link, ScoresAllMethodsAgainstPairsInEitherOrder) {
    QMap<QString, Entry> inputs{{"data", Residents{'a', 0, 30}.read()}, {"other", Residents{'b', 0, 30}.read()}};
    inputs["truth"] = Scratch().read("a,b\nb1,a1\nb2,a2\nb99,a99\n", {.kind = Kind::Pairs});
    const Entry result = analyze("link", inputs);
    EXPECT_EQ(result.info.count("known_pairs"), 2);
    EXPECT_THAT(result.table("scores")["recall"].reals, testing::ElementsAre(1, 1, 1, 1));
    inputs["truth"] = Scratch().read("a,b\nx,y\n", {.kind = Kind::Pairs});
    EXPECT_THAT(errorOf([&] { analyze("link", inputs); }), testing::HasSubstr("same ids"));
}

TEST(Link, RiskFallsAsDataGetsCoarser) {
    const Entry result = analyze("link", {{"data", Residents{'a', 0, 60, 48}.read()}}, {{"compare", "no"}});
    const std::vector<double>& shares = result.table("risk")["share_recognised"].reals;
    ASSERT_EQ(shares.size(), 12U);
    EXPECT_GT(shares.front(), 0.9);
    EXPECT_LT(shares.back(), 0.2);
    EXPECT_THAT(errorOf([] { analyze("link", {{"data", Residents{'a', 0, 9, 1}.read()}}); }),
                testing::HasSubstr("enough records"));
}

} // namespace wayglass
