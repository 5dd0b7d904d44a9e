#include "core/analysis/next_place/next_place.h"
#include "core/simulate/commutes.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

#include <random>

namespace wayglass {

namespace {

/// Everybody goes from home to work, then to the gym on Tuesdays and Thursdays, and otherwise to the shop, mostly.
QByteArray routines(int changedDay = -1) {
    std::mt19937 random(7);
    QByteArray text = "person,time,place\n";
    for (int person = 0; person < 8; ++person) {
        for (int day = 0; day < 70; ++day) {
            const QString errand = random() % 10 == 0 ? "cafe" : day % 7 == 1 || day % 7 == 3 ? "gym" : "shop";
            for (const auto& [hour, place] : {std::pair<int, QString>{7, QString("home%1").arg(person)},
                                              {9, "work"},
                                              {10, "work"},
                                              {18, day == changedDay ? "airport" : errand}})
                text += QString("%1,%2,%3\n")
                            .arg(person)
                            .arg(1'725'235'200 + day * secondsPerDay + hour * secondsPerHour)
                            .arg(place)
                            .toUtf8();
        }
    }
    return text;
}

Entry predictionsFor(const QByteArray& text, const QString& method) {
    return analyze("next-place", {{"data", Scratch().read(text, {.kind = Kind::Checkins})}}, {{"method", method}});
}

Entry commutesOf(int seed, const ImportOptions& options = {}) {
    const Scratch scratch;
    writeCommutes({.students = 360, .days = 5, .seed = seed}, scratch.path(""));
    return readFiles({scratch.path("commutes.csv")}, options);
}

} // namespace

TEST(NextPlace, TheLastFifthOfMergedVisitsIsPredictedAndTheDefaultLearnsWeekdays) {
    const Entry result = predictionsFor(routines(), "boosted");
    const Table& predictions = result.table("predictions");
    EXPECT_EQ(predictions.rowCount(), 8U * 42);
    EXPECT_EQ(predictions["visit"].integers.front(), 168);
    EXPECT_GT(result.info.facts["top_1"].toDouble(), result.info.facts["markov_top_1"].toDouble() + 0.06);
    EXPECT_THAT(result.table("comparison")["top_5"].reals, testing::Each(1));
}

TEST(NextPlace, AFutureVisitChangesNoEarlierPrediction) {
    for (const Choice& method : nextPlaceMethods()) {
        const Entry plain = predictionsFor(routines(), method.id);
        const Entry changed = predictionsFor(routines(65), method.id);
        const Table& before = plain.table("predictions");
        const Table& after = changed.table("predictions");
        for (Row row = 0; row < before.rowCount(); ++row) {
            if (before["visit"].integers[row] > 3 * 65 + 2)
                continue;
            ASSERT_EQ(before["predicted"].label(row), after["predicted"].label(row)) << method.id.toStdString();
            ASSERT_EQ(before["probability"].reals[row], after["probability"].reals[row]) << method.id.toStdString();
        }
    }
}

TEST(NextPlace, TheChainIsUpdatedAfterEachVisit) {
    std::vector<Stop> path;
    for (const Code site : {0, 1, 0, 2, 0, 2, 0})
        path.push_back({.site = site});
    const std::vector<Guesses> guesses = MarkovPredictor().predict(0, path, 3);
    EXPECT_EQ(guesses[0][0].site, 1U);
    EXPECT_EQ(guesses[4][0].site, 2U);
    EXPECT_FLOAT_EQ(guesses[4][0].probability, 2.0F / 3);
}

TEST(NextPlace, SimilarityIsTheMeanShareInCommon) {
    EXPECT_DOUBLE_EQ(mstpSimilarity({{1, 2, 3, 4}}, {{2, 4}, {7}}), (0.5 + 1) / 2 / 2);
}

TEST(NextPlace, TooFewVisitsAreRefused) {
    EXPECT_THAT(errorOf([] { predictionsFor("person,time,place\na,1725235200,x\na,1725239200,y\n", "boosted"); }),
                testing::HasSubstr("five visits"));
}

TEST(TravelMode, HeldOutPeopleAreLabelledAndCopiesAreLeftOut) {
    Entry tracks = commutesOf(1);
    const Entry result = analyze("travel-mode", {{"data", tracks}});
    EXPECT_GT(result.info.facts["accuracy"].toDouble(), 0.85);
    const QByteArray text = QByteArray::fromStdString(csvOf(tracks.records()));
    const Entry doubled = Scratch().read(text + QByteArray(text).replace("T1", "U1"));
    const Entry again = analyze("travel-mode", {{"data", doubled}});
    EXPECT_EQ(again.info.count("copies_left_out"), result.info.count("labelled_legs"));
    EXPECT_EQ(again.info.facts["accuracy"], result.info.facts["accuracy"]);
}

TEST(TravelMode, UnlabelledTracksAreCutIntoLegsAndLabelled) {
    const Entry truth = commutesOf(2);
    const Entry bare = commutesOf(2, {.columns = {{"mode", ""}}});
    const Entry result = analyze("travel-mode", {{"data", commutesOf(1)}, {"apply", bare}});
    const Table& legs = result.table("legs");
    const Table& fixes = truth.records();
    double labelled = 0;
    double right = 0;
    for (Row row = 0, leg = 0; row < fixes.rowCount(); ++row) {
        const std::pair fix(fixes["person"].codes[row], fixes["time"].integers[row]);
        while (leg + 1 < legs.rowCount() && std::pair(legs["person"].codes[leg], legs["end"].integers[leg]) < fix)
            ++leg;
        if (fixes["mode"].isMissing(row) || legs["start"].integers[leg] > fix.second)
            continue;
        ++labelled;
        right += legs["mode"].label(leg) == fixes["mode"].label(row) ? 1 : 0;
    }
    EXPECT_GT(labelled, 5000);
    EXPECT_GT(right / labelled, 0.75);
    EXPECT_THAT(errorOf([&] { analyze("travel-mode", {{"data", bare}}); }), testing::HasSubstr("no legs labelled"));
}

} // namespace wayglass
