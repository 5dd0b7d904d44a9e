#include "core/base/error.h"
#include "core/learn/hierarchy.h"
#include "core/learn/pattern_tree.h"
#include "core/learn/tree_model.h"

#include <gmock/gmock.h>

#include <random>

namespace wayglass {

TEST(Patterns, ThePapersWorkedExample) {
    const PatternTree tree({{1, 2, 4, 5}, {1, 2, 5}, {1, 3, 4}}, 0.5, 4, {});
    const PatternTree::Node* end = nullptr;
    EXPECT_EQ(tree.score(Sequence{5, 1, 2}, 0.8, end), 0);
    EXPECT_NEAR(tree.score(Sequence{2}, 0.8, end), 0.667, 5e-4);
    EXPECT_NEAR(tree.score(Sequence{1, 2}, 0.8, end), 1.467, 5e-4);
    ASSERT_EQ(end->children.size(), 1U);
    EXPECT_EQ(tree[end->children[0]].item, 5U);
    EXPECT_THAT(tree.maximalPatterns(9), testing::UnorderedElementsAre(Sequence{1, 2, 5}, Sequence{1, 4}));
}

TEST(Patterns, PrefixSpanEqualsBruteForce) {
    std::mt19937 random(4);
    for (int round = 0; round < 60; ++round) {
        std::vector<Sequence> sequences(1 + random() % 9);
        for (Sequence& sequence : sequences)
            std::generate_n(std::back_inserter(sequence), random() % 8, [&] { return random() % 3; });
        const double least = 0.05 + 0.1 * (round % 9);
        const PatternTree tree(sequences, least, 4, {});
        std::vector<Sequence> patterns{{}};
        for (std::size_t index = 0; patterns[index].size() < 5; ++index) {
            for (const std::uint32_t item : {0, 1, 2}) {
                Sequence pattern = patterns[index];
                pattern.push_back(item);
                const double support =
                    double(std::ranges::count_if(sequences,
                                                 [&](const Sequence& sequence) {
                                                     std::size_t matched = 0;
                                                     for (const std::uint32_t each : sequence)
                                                         matched += matched < pattern.size() && each == pattern[matched]
                                                                        ? 1
                                                                        : 0;
                                                     return matched == pattern.size();
                                                 })) /
                    double(sequences.size());
                const PatternTree::Node* end = nullptr;
                ASSERT_DOUBLE_EQ(tree.score(pattern, 0, end),
                                 support >= least - 1e-9 && pattern.size() <= 4 ? support : 0);
                patterns.push_back(pattern);
            }
        }
    }
}

TEST(Patterns, ATinySupportOnLongSequencesIsBoundedAndCancellable) {
    std::mt19937 random(1);
    std::vector<Sequence> sequences(30);
    for (Sequence& sequence : sequences)
        std::generate_n(std::back_inserter(sequence), 50, [&] { return random() % 40; });
    EXPECT_TRUE(PatternTree(sequences, 0, 12, {}).wasPruned());
    const Progress cancelled;
    cancelled.cancel();
    EXPECT_THROW(PatternTree(sequences, 0, 12, cancelled), Cancelled);
}

TEST(Hierarchy, MergesByTheMeanOverAllPairs) {
    const std::vector<Merge> merges =
        mergeByAverage({{1, 0.9, 0.6, 0.1}, {0.9, 1, 0.4, 0.1}, {0.6, 0.4, 1, 0.4}, {0.1, 0.1, 0.4, 1}});
    EXPECT_DOUBLE_EQ(merges.at(1).similarity, 0.5);
    EXPECT_DOUBLE_EQ(merges.at(2).similarity, 0.2);
    EXPECT_THAT(cutHierarchy(merges, 2), testing::ElementsAre(0, 0, 0, 1));
    EXPECT_THAT(cutHierarchy(merges, 9), testing::UnorderedElementsAre(0, 1, 2, 3));
}

TEST(TreeModels, AChooserLearnsTheTrueChances) {
    Features features{1};
    std::vector<std::uint32_t> ends;
    std::vector<std::uint32_t> chosen;
    for (std::uint32_t group = 0; group < 1000; ++group) {
        features.values.insert(features.values.end(), {0, 1});
        chosen.push_back(2 * group + (group % 4 == 0 ? 0 : 1));
        ends.push_back(2 * group + 2);
    }
    std::vector<float> scores = TreeModel::chooser(features, ends, chosen, 40, 1, {}).predict({1, {0, 1}});
    softmax(scores);
    EXPECT_NEAR(scores[1], 0.75, 0.01);
    EXPECT_THROW(TreeModel::fromText("no model"), Error);
}

} // namespace wayglass
