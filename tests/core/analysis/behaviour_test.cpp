#include "core/analysis/behaviour/behaviour_tables.h"
#include "core/store/project.h"
#include "core/views/behaviour/cluster_table.h"
#include "tests/support/planted_habits.h"
#include "tests/support/scratch.h"

#include <QJsonArray>

#include <gmock/gmock.h>

#include <random>

namespace wayglass {

namespace {

using PartnerLists = std::vector<std::vector<int>>;

Entry habitsOf(const PartnerLists& streams, QJsonObject parameters = {}, const QByteArray& roster = {}) {
    const Scratch scratch;
    QMap<QString, Entry> inputs{{"data", scratch.read(messagesOfStreams(streams))}};
    if (!roster.isEmpty())
        inputs["roster"] = inputs["seeds"] = scratch.read(roster);
    parameters["min-interactions"] = parameters["min-interactions"].toInt(2);
    Entry result = analyze("behaviour", inputs, parameters);
    result.info.parameters = parameters;
    return result;
}

std::vector<std::int64_t> clustersIn(const Entry& result) {
    return result.table("people")["cluster"].integers;
}

double plantedRand(const Entry& result, int habits) {
    const std::vector<std::int64_t> found = clustersIn(result);
    std::vector<Code> truth = indicesBelow(found.size());
    for (Code& person : truth)
        person %= habits;
    return measureAgreement(Partition({found.begin(), found.end()}), truth, habits).adjustedRand;
}

std::string habitSummary(const Entry& result) {
    return analysisCalled("behaviour").summarize(result.info, 0).toStdString();
}

std::vector<int> repeatedPattern(const std::vector<int>& pattern, int times) {
    std::vector<int> stream;
    for (int time = 0; time < times; ++time)
        stream.insert(stream.end(), pattern.begin(), pattern.end());
    return stream;
}

void expectOnlyNumbers(const Entry& result) {
    for (const char* table : {"people", "clusters", "eigenvalues", "similarity"})
        for (const Column& column : result.table(table).columns)
            EXPECT_TRUE(std::ranges::all_of(column.reals, [](double value) { return std::isfinite(value); }))
                << table << '.' << column.name.toStdString();
    for (const char* measure : {"f", "d"})
        EXPECT_THAT(result.table("comparison")[measure].reals, testing::Each(testing::Ge(0)));
}

auto allNear(const std::vector<double>& values, double tolerance) {
    return testing::Pointwise(testing::DoubleNear(tolerance), values);
}

std::string describedCsv(const Entry& result) {
    const Scratch scratch;
    return csvOf(describedClusters(result, ClusterNames(*Project::create(scratch.path("empty.wayglass"), {}), result)));
}

} // namespace

TEST(Behaviour, StatesAreThePartnersAtOrAboveEtaByRank) {
    const std::vector<Code> events{7, 3, 3, 9, 3, 7, 3, 3, 5, 3};
    const Chain chain = countChain(events, {}, {.leastSharePercent = 20, .states = 3});
    EXPECT_THAT(chain.partners, testing::ElementsAre(3, 7, noCode, noCode));
    EXPECT_THAT(chain.visits, testing::ElementsAre(6, 2, 0, 2));
    EXPECT_THAT(chain.steps, testing::ElementsAre(2, 1, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0));
}

TEST(Behaviour, TheWeatherInTheLandOfOzHasItsPublishedLimit) {
    // Kemeny, Snell and Thompson's chain of rain, nice days and snow.
    Chain chain(3);
    chain.visits = {4, 2, 4};
    chain.steps = {2, 1, 1, 1, 0, 1, 1, 1, 2};
    const MarkovModel model = fitChain(chain, 1e-9, 1e-9);
    EXPECT_THAT(model.transitions, allNear({0.5, 0.25, 0.25, 0.5, 0, 0.5, 0.25, 0.25, 0.5}, 1e-8));
    EXPECT_THAT(model.limit, allNear({0.4, 0.2, 0.4}, 1e-8));
    EXPECT_THAT(model.converged, allNear({0.4, 0.2, 0.4, 0.4, 0.2, 0.4, 0.4, 0.2, 0.4}, 1e-8));
}

TEST(Behaviour, ALongPeriodicChainConverges) {
    const std::vector<int> turns = repeatedPattern({0, 1}, 50'000);
    const MarkovModel model =
        fitChain(countChain(std::vector<Code>(turns.begin(), turns.end()), {}, {.states = 2}), 1, 0.001);
    EXPECT_THAT(model.converged, allNear({0.5, 0.5, 0, 0.5, 0.5, 0, 0.5, 0.5, 0}, 0.001));
}

TEST(Behaviour, AnyLimitIsADistributionThatAStepLeavesAlone) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<Code> events(2 + random() % 40);
        std::ranges::generate(events, [&] { return random() % (1 + trial % 9); });
        // Sorted streams never return to a partner: their chains are reducible.
        if (trial % 2 == 0)
            std::ranges::sort(events);
        const MarkovModel model = fitChain(countChain(events, {}, {.states = 4}), 1, 1e-6);
        std::vector<double> next(5);
        for (std::size_t cell = 0; cell < 25; ++cell)
            next[cell % 5] += model.limit[cell / 5] * model.transitions[cell];
        ASSERT_THAT(next, allNear(model.limit, 1e-5));
        ASSERT_NEAR(std::reduce(next.begin(), next.end()), 1, 1e-9);
    }
}

TEST(Behaviour, MeasuresMatchWorkedExamples) {
    EXPECT_NEAR(HabitProfiles({0.5, 0.5, 0.25, 0.75}, 2, true).divergence(0, 1), std::log(3) / 4, 1e-6);
    const Compactness shape =
        measureCompactness(HabitProfiles({0, 0, 0, 2, 3, 2, 3, 8}, 2, false), Partition({0, 0, 1, 1}));
    EXPECT_DOUBLE_EQ(shape.f, 2);
    EXPECT_DOUBLE_EQ(shape.d, 5);
    const Agreement agreement =
        measureAgreement(Partition({0, 0, 1, 1, 2, 2, 2}), std::vector<Code>{0, 0, 0, 1, 1, 1, noCode}, 2);
    EXPECT_NEAR(agreement.adjustedRand, 8.0 / 33, 1e-12);
    EXPECT_NEAR(agreement.precision, 5.0 / 6, 1e-12);
    EXPECT_NEAR(agreement.recall, 4.0 / 6, 1e-12);
}

TEST(Behaviour, TheSearchFindsBruteForcesNeighbours) {
    std::mt19937 random(1);
    for (const auto& [people, leastFound] : {std::pair{300U, 1.0}, {4000U, 0.95}}) {
        std::vector<float> values(people * 6);
        std::ranges::generate(values, [&] { return float(random() % 100'000); });
        const HabitProfiles profiles(values, 6, false);
        const Ragged<SimilarPerson> found = findSimilar(profiles, 10, 1, {});
        int hits = 0;
        for (Code person = 0; person < 100; ++person) {
            std::vector<Code> others = indicesBelow(people);
            std::ranges::partial_sort(others, others.begin() + 11, {},
                                      [&](Code other) { return profiles.divergence(person, other); });
            for (const Code other : std::span(others).subspan(1, 10))
                hits += std::ranges::contains(found[person], other, &SimilarPerson::person) ? 1 : 0;
        }
        EXPECT_GE(hits / 1000.0, leastFound);
    }
}

TEST(Behaviour, PlantedHabitsAreCountedFoundAndDescribed) {
    const Entry result = habitsOf(plantHabits(400, 5, 1));
    EXPECT_EQ(result.info.count("clusters"), 5);
    EXPECT_GT(plantedRand(result, 5), 0.97);
    EXPECT_EQ(result.info.count("weak_clusters"), 0);
    for (const char* words : {"mostly one partner, in no set order", "in long bursts", "mostly two partners, in turn",
                              "a favourite among", "spread over some 7 partners, in no set order"})
        EXPECT_THAT(describedCsv(result), testing::HasSubstr(words));
}

TEST(Behaviour, OnlyTransitionsTellPartnersInTurnFromPartnersAtRandom) {
    PartnerLists streams = plantHabits(120, 1, 2);
    for (std::size_t person = 0; person < streams.size(); ++person)
        for (std::size_t event = 0; event < streams[person].size(); ++event)
            streams[person][event] =
                person % 2 == 0 ? streams[person][event] % 2 : int(event % 7 < 4 ? event % 7 % 2 : event % 7 % 3 % 2);
    EXPECT_GT(plantedRand(habitsOf(streams, {{"clusters", 2}, {"representation", "transitions"}}), 2), 0.9);
    EXPECT_LT(plantedRand(habitsOf(streams, {{"clusters", 2}, {"representation", "limit"}}), 2), 0.5);
}

TEST(Behaviour, ClustersInNoiseAreWeak) {
    for (const int clusters : {0, 2, 5}) {
        const Entry result = habitsOf(plantHabits(300, 1, 3), {{"clusters", clusters}});
        EXPECT_THAT(habitSummary(result), testing::HasSubstr("All are weak")) << csvOf(result.table("clusters"));
    }
}

TEST(Behaviour, TheResultIsTheSameOnAnyNumberOfThreads) {
    const PartnerLists streams = plantHabits(1100, 5, 4);
    std::array<std::string, 2> tables;
    for (const int threads : {1, 2})
        withThreads(threads, [&] {
            for (const Table& table : habitsOf(streams, {{"neighbours", 12}, {"resamples", 2}}).tables)
                tables[threads - 1] += csvOf(table);
        });
    EXPECT_TRUE(tables[0] == tables[1]);
}

TEST(Behaviour, OddChainsGiveNumbersInEveryRepresentation) {
    const PartnerLists streams{repeatedPattern({0, 1}, 40), repeatedPattern({0, 1, 2}, 30), {0, 0, 0, 1, 1, 2},
                               repeatedPattern({0}, 50),    repeatedPattern({0}, 9),        {0, 1}};
    for (const Choice& representation : representations())
        for (const Choice& method : habitMethods())
            for (const char* alignment : {"rank", "identity"})
                expectOnlyNumbers(habitsOf(
                    streams, {{"representation", representation.id}, {"method", method.id}, {"alignment", alignment}}));
    expectOnlyNumbers(habitsOf(streams, {{"clusters", 6}}));
    expectOnlyNumbers(habitsOf(streams, {{"clusters", 1}}));
    expectOnlyNumbers(habitsOf(plantHabits(20, 2, 1), {{"least-share", 100}, {"alignment", "identity"}}));
}

TEST(Behaviour, IdenticalPeopleStayTogether) {
    PartnerLists streams(40, repeatedPattern({0, 1}, 20));
    const Entry alike = habitsOf(streams, {{"clusters", 3}});
    expectOnlyNumbers(alike);
    EXPECT_THAT(habitSummary(alike), testing::HasSubstr("All 40 people have the same habit"));
    for (std::size_t person = 0; person < streams.size(); person += 2)
        streams[person] = repeatedPattern({0}, 40);
    const Entry two = habitsOf(streams, {{"clusters", 3}});
    EXPECT_EQ(plantedRand(two, 2), 1);
    EXPECT_THAT(habitSummary(two), testing::HasSubstr("Only 2 different habits"));
}

TEST(Behaviour, UnconnectedGroupsAreJoinedByNearness) {
    // Far enough apart that no link between the groups is kept.
    std::vector<float> values(6 * 40 * 7);
    for (std::size_t person = 0; person < 240; ++person) {
        values[person * 7 + person % 6] = 1;
        values[person * 7 + 6] = float(person % 2) * 0.5F + float(person) * 1e-4F;
    }
    const SpectralClusters found = clusterSpectrally(HabitProfiles(values, 7, false), 2, {.neighbours = 8}, {});
    ASSERT_EQ(found.spectrum.parts, 6);
    ASSERT_EQ(found.partition.size(), 2U);
    for (std::size_t person = 0; person < 240; ++person)
        EXPECT_EQ(found.partition.clusterOf[person], found.partition.clusterOf[person % 6]);
}

TEST(Behaviour, TooFewPeopleAreExplained) {
    EXPECT_THAT(habitSummary(habitsOf(plantHabits(4, 2, 1), {{"clusters", 5}})),
                testing::HasSubstr("Only 4 different habits occur"));
    EXPECT_THAT(errorOf([] { habitsOf({{0, 1, 2}, {0, 1}}, {{"min-interactions", 3}}); }),
                testing::HasSubstr("Fewer than two people have 3"));
}

TEST(Behaviour, SeedsNameTheClustersOfKnnAndARosterScoresThem) {
    const PartnerLists streams = plantHabits(90, 3, 5);
    QByteArray roster = "student,label\nnobody,other\n";
    for (int person = 0; person < 9; ++person)
        roster += "p0000" + QByteArray::number(person) + ',' + std::array{"even\n", "bursts\n", "one\n"}[person % 3];
    const Entry result = habitsOf(streams, {{"method", "knn"}}, roster);
    EXPECT_GT(plantedRand(result, 3), 0.9);
    EXPECT_EQ(result.info.facts["cluster_names"][int(clustersIn(result)[13] - 1)], "bursts");
    EXPECT_EQ(csvOf(result.table("agreement")), "column,people,precision,recall,adjusted_rand\nlabel,9,1,1,1\n");
    EXPECT_THAT(errorOf([&] { habitsOf(streams, {{"method", "knn"}}, "student,class\np00000,a\np00001,b\n"); }),
                testing::HasSubstr("gives no seeds"));
}

TEST(Behaviour, PlacesAlignByIdentityOrByRank) {
    QByteArray csv = "person,time,place,lat,lon\n";
    for (int person = 0; person < 20; ++person)
        for (int visit = 0; visit < 40; ++visit)
            csv += QString("p%1,%2,%3,47,8\n")
                       .arg(10 + person)
                       .arg(1'700'000'000 + visit * 86'400)
                       .arg(visit % 4 == 0    ? "home"
                            : person % 2 == 0 ? "gym"
                                              : "library")
                       .toUtf8();
    const Entry data = Scratch().read(csv);
    EXPECT_EQ(analyze("behaviour", {{"data", data}}, {{"min-interactions", 10}}).info.count("clusters"), 1);
    const Entry result = analyze("behaviour", {{"data", data}}, {{"alignment", "identity"}, {"min-interactions", 10}});
    EXPECT_EQ(plantedRand(result, 2), 1);
    EXPECT_THAT(result.table("states")["place"].labels, testing::ElementsAre("gym", "home", "library"));
    EXPECT_THAT(describedCsv(result), testing::HasSubstr("often at gym; mostly one place"));
}

TEST(Behaviour, StreamsFollowTimeAndDirectionAndComeBackFromTheTables) {
    const Entry data = Scratch().read("sender,receiver,time\na,c,1700000300\na,b,1700000100\nb,a,1700000150\na,a,"
                                      "1700000160\na,b,1700000200\nb,c,1700000400\n");
    const auto stepsOfA = [&](const char* direction) {
        return chainsInTables(analyze("behaviour", {{"data", data}},
                                      {{"min-interactions", 2}, {"states", 1}, {"direction", direction}}))
            .front()
            .steps;
    };
    EXPECT_THAT(stepsOfA("sent"), testing::ElementsAre(1, 1, 0, 0));
    EXPECT_THAT(stepsOfA("both"), testing::ElementsAre(2, 1, 0, 0));
}

} // namespace wayglass
