#include "core/analysis/trips/curve.h"

#include <algorithm>
#include <cmath>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/analysis/trips/curve_simd.cpp"
// Arrays of vectors need a fixed width, which these lack.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | HWY_SSE4)
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

namespace wayglass::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<float>;
using Floats = hn::Vec<Tag>;

constexpr std::size_t lanes = hn::MaxLanes(Tag());
constexpr float unreachable = std::numeric_limits<float>::infinity();

/// One candidate in each lane.
struct Batch {
    HWY_ALIGN float x[curvePoints][lanes]{};
    HWY_ALIGN float y[curvePoints][lanes]{};
    HWY_ALIGN float t[curvePoints][lanes]{};
    std::uint32_t objects[lanes]{};
    std::size_t count = 0;

    void add(std::uint32_t object, const Curve& curve) {
        for (int point = 0; point < curvePoints; ++point) {
            x[point][count] = curve.x[point];
            y[point][count] = curve.y[point];
            t[point][count] = curve.t[point];
        }
        objects[count++] = object;
    }

    HWY_INLINE Floats distances(int point, const Curve& query, int queryPoint) const {
        const Floats east = hn::Sub(hn::Load(Tag(), x[point]), hn::Set(Tag(), query.x[queryPoint]));
        const Floats north = hn::Sub(hn::Load(Tag(), y[point]), hn::Set(Tag(), query.y[queryPoint]));
        const Floats later = hn::AbsDiff(hn::Load(Tag(), t[point]), hn::Set(Tag(), query.t[queryPoint]));
        return hn::Add(hn::Sqrt(hn::Add(hn::Mul(east, east), hn::Mul(north, north))), later);
    }
};

inline bool allBeyond(Floats distances, float limit) {
    return hn::AllTrue(Tag(), hn::Gt(distances, hn::Set(Tag(), limit)));
}

struct Frechet {
    /// Every coupling pairs the starts and pairs the ends.
    static bool mayBeWithin(const Curve& a, const Curve& b, float limit) {
        const auto apart = [&](int point) {
            const float east = a.x[point] - b.x[point];
            const float north = a.y[point] - b.y[point];
            return std::sqrt(east * east + north * north) + std::abs(a.t[point] - b.t[point]);
        };
        return apart(curvePoints - 1) <= limit && apart(0) <= limit;
    }

    static Floats measure(const Curve& query, const Batch& batch, float limit) {
        const Floats none = hn::Set(Tag(), unreachable);
        Floats row[curvePoints];
        std::fill_n(row, curvePoints, none);
        for (int queryPoint = 0; queryPoint < curvePoints; ++queryPoint) {
            Floats diagonal = queryPoint == 0 ? hn::Zero(Tag()) : none;
            Floats left = none;
            Floats least = none;
            for (int point = 0; point < curvePoints; ++point) {
                left = hn::Max(hn::Min(hn::Min(diagonal, row[point]), left), batch.distances(point, query, queryPoint));
                diagonal = row[point];
                row[point] = left;
                least = hn::Min(least, left);
            }
            // Every coupling passes through this row.
            if (allBeyond(least, limit))
                return least;
        }
        return row[curvePoints - 1];
    }
};

struct Hausdorff {
    /// Callers prune by bounding boxes, which they can keep.
    static bool mayBeWithin(const Curve&, const Curve&, float) { return true; }

    static Floats measure(const Curve& query, const Batch& batch, float limit) {
        Floats nearestToPoint[curvePoints];
        std::fill_n(nearestToPoint, curvePoints, hn::Set(Tag(), unreachable));
        Floats farthest = hn::Zero(Tag());
        for (int queryPoint = 0; queryPoint < curvePoints; ++queryPoint) {
            Floats nearest = hn::Set(Tag(), unreachable);
            for (int point = 0; point < curvePoints; ++point) {
                const Floats distances = batch.distances(point, query, queryPoint);
                nearest = hn::Min(nearest, distances);
                nearestToPoint[point] = hn::Min(nearestToPoint[point], distances);
            }
            farthest = hn::Max(farthest, nearest);
            if (allBeyond(farthest, limit))
                return farthest;
        }
        for (const Floats& nearest : nearestToPoint)
            farthest = hn::Max(farthest, nearest);
        return farthest;
    }
};

template <bool ignoresOrder>
void appendWithin(const Curve& query, std::span<const Curve> curves, std::span<const std::uint32_t> candidates,
                  float limit, std::vector<Neighbour>& found) {
    using Distance = std::conditional_t<ignoresOrder, Hausdorff, Frechet>;
    Batch batch;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (Distance::mayBeWithin(query, curves[candidates[index]], limit))
            batch.add(candidates[index], curves[candidates[index]]);
        if (batch.count < lanes && (batch.count == 0 || index + 1 < candidates.size()))
            continue;
        HWY_ALIGN float distances[lanes];
        hn::Store(Distance::measure(query, batch, limit), Tag(), distances);
        for (std::size_t lane = 0; lane < batch.count; ++lane)
            if (distances[lane] <= limit)
                found.push_back({batch.objects[lane], distances[lane]});
        batch.count = 0;
    }
}

} // namespace wayglass::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayglass {

void appendWithinFrechet(const Curve& query, std::span<const Curve> curves, std::span<const std::uint32_t> candidates,
                         float limit, std::vector<Neighbour>& found) {
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(appendWithin<false>)(query, curves, candidates, limit, found);
}

void appendWithinHausdorff(const Curve& query, std::span<const Curve> curves, std::span<const std::uint32_t> candidates,
                           float limit, std::vector<Neighbour>& found) {
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(appendWithin<true>)(query, curves, candidates, limit, found);
}

} // namespace wayglass
#endif
