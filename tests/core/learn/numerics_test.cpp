#include "core/base/dice.h"
#include "core/learn/circle_layout.h"
#include "core/learn/curves.h"
#include "core/learn/kmeans.h"

#include <gtest/gtest.h>

namespace wayglass {

TEST(KMeans, SeparatesDistantGroupsAndNeedsNoMoreClustersThanPoints) {
    const std::vector<float> points{0, 0, 100, 100, 1, 0, 101, 100, 0, 1};
    const std::vector<int> labels = kMeans(points, std::vector<double>(5, 1), 2, 1, {});
    EXPECT_EQ(labels, (std::vector{labels[0], 1 - labels[0], labels[0], 1 - labels[0], labels[0]}));
    EXPECT_EQ(kMeans(std::vector<float>{3, 3, 3}, std::vector<double>(3, 1), 9, 1, {}), (std::vector{0, 0, 0}));
}

TEST(Curves, TheKneeIsWhereTheRiseBegins) {
    EXPECT_EQ(kneeOf(std::vector<double>{1, 1.1, 1.2, 1.3, 5, 9}), 3U);
}

TEST(Curves, AveragePrecisionCountsWhatWasNeverFound) {
    EXPECT_DOUBLE_EQ(scoreRanking({true, false, true}, 4).averagePrecision, (1 + 2.0 / 3) / 4);
}

TEST(Graph, LeidenSplitsTwoTrianglesAtTheirBridge) {
    const std::vector<Edge> edges{{0, 1}, {1, 2}, {0, 2}, {3, 4}, {4, 5}, {3, 5}, {2, 3}};
    EXPECT_EQ(findCommunities(7, edges, 1, 1), (std::vector{0, 0, 0, 1, 1, 1, 2}));
}

TEST(Graph, LaidOutCirclesDoNotOverlap) {
    Dice dice{1};
    std::vector<double> radii;
    std::vector<Edge> edges;
    for (int node = 0; node < 400; ++node) {
        radii.push_back(1 + 3 * dice.unit());
        if (node > 0 && dice.chance(0.8))
            edges.emplace_back(node, dice.below(node));
    }
    const std::vector<Point> centres = layOutCircles(radii, edges, 2, {});
    for (std::size_t a = 0; a < radii.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            ASSERT_GE(length(centres[a] - centres[b]), radii[a] + radii[b]);
}

} // namespace wayglass
