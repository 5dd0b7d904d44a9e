#include "core/base/dice.h"
#include "core/learn/choice_model.h"
#include "core/learn/matching.h"
#include "core/learn/neighbour_layout.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace wayglass {

namespace {

double bestSumByRecursion(const Options& options, std::size_t object, unsigned taken) {
    if (object == options.size())
        return 0;
    double best = bestSumByRecursion(options, object + 1, taken);
    for (const Option& option : options[object])
        if ((taken >> option.other & 1) == 0)
            best = std::max(best, option.score + bestSumByRecursion(options, object + 1, taken | 1U << option.other));
    return best;
}

Options optionsOf(const std::vector<std::vector<Option>>& lists) {
    Options options;
    for (const std::vector<Option>& list : lists) {
        options.items.insert(options.items.end(), list.begin(), list.end());
        options.closeList();
    }
    return options;
}

float standardNormal(Dice& dice) {
    return float(std::sqrt(-2 * std::log(1 - dice.unit())) * std::cos(2 * std::numbers::pi * dice.unit()));
}

} // namespace

RC_GTEST_PROP(Assignment, EqualsBruteForce, (int seed)) {
    Dice dice{seed};
    std::vector<std::vector<Option>> lists(1 + dice.below(6));
    for (std::vector<Option>& list : lists)
        for (std::uint32_t other = 0; other < 5; ++other)
            if (dice.chance(0.7))
                list.emplace_back(other, dice.below(11) / 10.0);
    const Options options = optionsOf(lists);
    const std::vector<std::uint32_t> partners = assignPairs(options, 5, {});
    double sum = 0;
    for (std::size_t object = 0; object < lists.size(); ++object)
        if (partners[object] != unpaired) {
            RC_ASSERT(std::ranges::count(partners, partners[object]) == 1);
            sum += std::ranges::find(lists[object], partners[object], &Option::other)->score;
        }
    RC_ASSERT(sum >= bestSumByRecursion(options, 0, 0) - 6 * assignmentTolerance);
}

TEST(PairInference, ATakenPartnerGoesToTheOneWhoseClaimIsStronger) {
    Options options = optionsOf({{{0, 20}}, {{0, 10}, {1, 8}}, {{2, -8}}});
    inferPairs(options, 3, {});
    EXPECT_GT(options[0][0].score, 0.99);
    EXPECT_GT(options[1][1].score, 0.99);
    EXPECT_LT(options[2][0].score, 0.01);
}

TEST(PairInference, TwoLookAlikePairsKeepTheOddsOfASwap) {
    Options options = optionsOf({{{0, 20.2}, {1, 20}}, {{0, 20}, {1, 20.2}}});
    inferPairs(options, 2, {});
    EXPECT_NEAR(options[0][0].score, 1 / (1 + std::exp(-0.4)), 0.02);
}

TEST(ChoiceModel, LearnsAKnownLikelihoodRatio) {
    // Right alternatives are N(2, 1) and the others N(0, 1), so the log ratio at x is 2x − 2.
    Dice dice{1};
    std::vector<Question> questions(4000, {.answer = 0, .poolSize = 20});
    for (Question& question : questions)
        for (int alternative = 0; alternative < 20; ++alternative)
            question.features.insert(question.features.end(),
                                     {standardNormal(dice), standardNormal(dice) + (alternative == 0 ? 2.0F : 0)});
    const auto learnt = ChoiceModel(questions, 2, 1, 1, {}).logRatios(std::array<float, 6>{0, 0, 0, 1, 0, 2});
    for (int x = 0; x < 3; ++x) {
        EXPECT_NEAR(learnt.full[x], 2 * x - 2, 0.3);
        EXPECT_NEAR(learnt.sturdy[x], 0, 0.2);
    }
}

TEST(NeighbourLayout, DrawsGroupsTogether) {
    Dice dice{1};
    std::vector<Point> points(60);
    std::vector<Attraction> attractions;
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        points[index] = {dice.unit(), dice.unit()};
        for (std::uint32_t other = index % 6; other < index; other += 6)
            attractions.emplace_back(index, other);
    }
    points = layOutNeighbours(points, attractions, 1, {});
    std::array<double, 2> distances{};
    for (std::size_t index = 6; index < points.size(); ++index)
        for (const int isApart : {0, 1})
            distances[isApart] += length(points[index] - points[index - 6 + isApart]);
    EXPECT_LT(3 * distances[0], distances[1]);
}

} // namespace wayglass
