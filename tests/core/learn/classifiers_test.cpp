#include "core/base/dice.h"
#include "core/base/ragged.h"
#include "core/learn/confusion.h"
#include "core/learn/discriminant.h"
#include "core/learn/folds.h"
#include "core/learn/forest.h"
#include "core/learn/shrunken_centroids.h"
#include "core/learn/sticky_chain.h"

#include <gmock/gmock.h>

#include <cmath>

namespace wayglass {

namespace {

Features uniformFeatures(std::size_t rows, std::size_t width, int seed) {
    Dice dice{seed};
    Features features{width, std::vector<float>(rows * width)};
    std::ranges::generate(features.values, [&] { return float(dice.unit()); });
    return features;
}

} // namespace

TEST(Folds, BalanceExamplesAndSkipPeopleWithout) {
    const Folds folds = dealIntoFolds(std::vector<std::size_t>{5, 0, 9, 4}, 2);
    EXPECT_THAT(folds.ofPerson, testing::ElementsAre(1, -1, 0, 1));
    EXPECT_EQ(folds.people, 3);
    EXPECT_EQ(dealIntoFolds(std::vector<std::size_t>{5, 0}, 5).count, 0);
}

TEST(Confusion, GivesTheUsualMeasures) {
    Confusion confusion(3);
    confusion.counts = {6, 2, 0, 1, 1, 0, 0, 0, 0};
    EXPECT_DOUBLE_EQ(confusion.accuracy(), 0.7);
    EXPECT_DOUBLE_EQ(confusion.recall(0), 0.75);
    EXPECT_DOUBLE_EQ(confusion.precision(1), 1.0 / 3);
    EXPECT_DOUBLE_EQ(confusion.macroF1(), (0.8 + 0.4) / 2);
    EXPECT_DOUBLE_EQ(confusion.majorityShare(), 0.8);
    EXPECT_TRUE(std::isnan(confusion.recall(2)));
}

TEST(Confusion, IntervalsAreThoseThatNewcombePublished) {
    EXPECT_NEAR(shareInterval(81, 263).low, 0.2553, 1e-4);
    EXPECT_NEAR(shareInterval(81, 263).high, 0.3662, 1e-4);
    EXPECT_NEAR(shareInterval(0, 20).high, 0.1611, 1e-4);
}

TEST(Forest, LearnsExclusiveOrAndNamesItsFeatures) {
    const Features features = uniformFeatures(2000, 5, 1);
    const auto labelOf = [&](std::size_t row) { return (features[row][1] > 0.5F) != (features[row][3] > 0.5F); };
    Examples examples{features, indicesBelow(1500), {}, 2};
    std::ranges::transform(examples.rows, std::back_inserter(examples.labels), labelOf);
    Forest forest = Forest::grow(examples, 30, 1, {});
    std::vector<float> chances(1000);
    forest.addChances(features, 1500, chances);
    int right = 0;
    for (std::size_t row = 0; row < 500; ++row) {
        EXPECT_NEAR(chances[2 * row] + chances[2 * row + 1], 1, 1e-4);
        right += int((chances[2 * row + 1] > 0.5F) == labelOf(1500 + row));
    }
    EXPECT_GT(right, 475);
    EXPECT_GT(forest.importance[1] + forest.importance[3], 0.7);
    EXPECT_TRUE(forest.isSound(5));
    forest.nodes[0].next = 0;
    EXPECT_FALSE(forest.isSound(5));
}

TEST(Discriminant, CancelsNoiseThatFeaturesShare) {
    Features features = uniformFeatures(400, 2, 2);
    Examples examples{features, indicesBelow(400), {}, 3};
    for (const std::uint32_t row : examples.rows) {
        examples.labels.push_back(row % 2);
        features[row][0] *= 10;
        features[row][1] = features[row][0] + 0.5F * features[row][1] + float(row % 2);
    }
    const Discriminant fitted = Discriminant::fit(examples, 0.001);
    for (const std::uint32_t row : examples.rows) {
        std::array<float, 3> scores{};
        fitted.score(features[row], scores);
        EXPECT_EQ(std::ranges::max_element(scores) - scores.begin(), row % 2);
    }
}

TEST(StickyChain, EqualsTheSumOverAllPaths) {
    constexpr int steps = 5;
    constexpr double redraw = 0.2;
    std::vector<float> chances = uniformFeatures(steps, 3, 3).values;
    std::vector<double> expected(chances.size());
    double total = 0;
    for (int path = 0; path < 243; ++path) {
        const auto stateAt = [&](int step) { return path / int(std::lround(std::pow(3, step))) % 3; };
        double weight = 1;
        for (int step = 0; step < steps; ++step)
            weight *= chances[3 * step + stateAt(step)] *
                      (step == 0 ? 1 : redraw / 3 + (stateAt(step) == stateAt(step - 1) ? 1 - redraw : 0));
        for (int step = 0; step < steps; ++step)
            expected[3 * step + stateAt(step)] += weight;
        total += weight;
    }
    smoothOverTime(chances, 3, redraw);
    for (std::size_t cell = 0; cell < chances.size(); ++cell)
        EXPECT_NEAR(chances[cell], expected[cell] / total, 1e-5);
}

TEST(ShrunkenCentroids, NeverSeeTheLabelOfTheRowTheyClassify) {
    const Features features = uniformFeatures(15, 30, 4);
    std::vector<std::uint32_t> labels = indicesBelow(15);
    for (std::uint32_t& label : labels)
        label %= 3;
    const std::vector<std::uint32_t> predicted = classifyLeavingOneOut(features, labels, 3);
    for (std::size_t row = 0; row < labels.size(); ++row) {
        std::vector<std::uint32_t> changed = labels;
        changed[row] = (changed[row] + 1) % 3;
        EXPECT_EQ(classifyLeavingOneOut(features, changed, 3)[row], predicted[row]);
    }
}

} // namespace wayglass
