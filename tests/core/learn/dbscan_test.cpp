#include "core/analysis/trips/curve_search.h"
#include "core/base/ragged.h"
#include "core/learn/dbscan.h"
#include "tests/support/plain_distances.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <deque>

namespace wayglass {

namespace {

using Neighbourhoods = std::vector<std::vector<std::uint32_t>>;

/// As its authors give it.
std::vector<int> sequentialDbscan(const Neighbourhoods& near, std::size_t leastPoints) {
    std::vector<int> labels(near.size(), noiseLabel);
    for (int clusters = 0; const std::uint32_t seed : indicesBelow(near.size())) {
        if (labels[seed] != noiseLabel || near[seed].size() < leastPoints)
            continue;
        for (std::deque queue{seed}; !queue.empty(); queue.pop_front()) {
            if (labels[queue.front()] != noiseLabel)
                continue;
            labels[queue.front()] = clusters;
            if (const auto& reached = near[queue.front()]; reached.size() >= leastPoints)
                queue.insert(queue.end(), reached.begin(), reached.end());
        }
        ++clusters;
    }
    return labels;
}

} // namespace

RC_GTEST_PROP(Dbscan, IndexedAndParallelEqualsBruteForceUnderEveryDistance, (int seed)) {
    const std::vector<Curve> curves = randomCurves(*rc::gen::resize(100, rc::gen::inRange(1, 260)), 4, Dice{seed});
    const auto eps = float(*rc::gen::resize(100, rc::gen::inRange(5, 130)));
    const auto leastPoints = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(1, 8));
    for (const RouteMethod method :
         {RouteMethod::Frechet, RouteMethod::Segment, RouteMethod::Hausdorff, RouteMethod::FrechetExtrema}) {
        const CurveMetric metric(curves, method);
        Neighbourhoods near(curves.size());
        for (const std::uint32_t object : indicesBelow(curves.size())) {
            std::vector<Neighbour> all;
            metric.appendWithin(object, indicesBelow(curves.size()), 1e30F, all);
            for (const Neighbour& other : all)
                if (other.distance <= eps)
                    near[object].push_back(other.object);
        }
        const CurveSearch search(metric, eps);
        const std::vector<int> labels = dbscan(
            curves.size(),
            [&](std::uint32_t object, std::vector<std::uint32_t>& neighbours) {
                std::vector<Neighbour> found;
                search.appendNeighbours(object, found);
                std::ranges::transform(found, std::back_inserter(neighbours), &Neighbour::object);
            },
            [&](std::span<const std::uint32_t> neighbours) { return neighbours.size() >= leastPoints; }, {});
        RC_ASSERT(labels == sequentialDbscan(near, leastPoints));
    }
}

} // namespace wayglass
