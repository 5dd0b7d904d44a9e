#include "core/learn/spectral.h"

#include <gmock/gmock.h>

#include <map>
#include <numbers>
#include <set>

namespace wayglass {

namespace {

/// Rings of `size` nodes, the first node of each linked to the next ring's with the weight `bridge`.
Affinity ringsOf(int rings, int size, int reach, float bridge) {
    std::vector<std::map<int, float>> rows(rings * size);
    const auto link = [&](int a, int b, float weight) { rows[a][b] = rows[b][a] = weight; };
    for (int ring = 0; ring < rings; ++ring) {
        for (int node = 0; node < size; ++node)
            for (int step = 1; step <= reach; ++step)
                link(ring * size + node, ring * size + (node + step) % size, 1);
        if (bridge > 0 && ring > 0)
            link(ring * size, (ring - 1) * size, bridge);
    }
    Affinity affinity;
    for (const auto& row : rows) {
        for (const auto& [column, weight] : row) {
            affinity.columns.push_back(column);
            affinity.weights.push_back(weight);
        }
        affinity.offsets.push_back(affinity.columns.size());
    }
    return affinity;
}

} // namespace

TEST(Spectral, APathHasItsKnownEigenvalues) {
    // Few nodes are decomposed in full, and many by Lanczos iteration.
    for (const int nodes : {12, 300}) {
        const Spectrum spectrum = findSpectrum(ringsOf(nodes, 1, 0, 1), 5, {});
        ASSERT_EQ(spectrum.values.size(), 5U);
        for (int rank = 0; rank < 5; ++rank)
            EXPECT_NEAR(spectrum.values[rank], std::cos(std::numbers::pi * rank / (nodes - 1)), 1e-7);
    }
}

TEST(Spectral, LooselyJoinedAndUnconnectedGroupsAreCountedAndFound) {
    for (const float bridge : {0.0F, 0.001F, 1.0F}) {
        const Spectrum spectrum = findSpectrum(ringsOf(4, 90, 25, bridge), 11, {});
        EXPECT_EQ(spectrum.parts, bridge > 0 ? 1 : 4);
        EXPECT_EQ(clustersByEigengap(spectrum.values, 10), 4) << bridge;
        const std::vector<int> labels = clusterSpectrum(spectrum, std::vector<double>(360, 1), 4, 1, {});
        EXPECT_EQ(std::set(labels.begin(), labels.end()).size(), 4U);
        for (int node = 0; node < 360; ++node)
            ASSERT_EQ(labels[node], labels[node - node % 90]) << bridge;
    }
}

TEST(Spectral, NodesWithoutLinksGiveNumbers) {
    const Spectrum spectrum = findSpectrum(ringsOf(3, 1, 0, 0), 5, {});
    EXPECT_THAT(spectrum.values, testing::ElementsAre(1, 1, 1));
    EXPECT_THAT(spectralPoints(spectrum, 2), testing::ElementsAre(1, 0, 0, 1, 0, 0));
}

} // namespace wayglass
