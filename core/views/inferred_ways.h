#pragma once

#include "core/analysis/movement/walkways.h"
#include "core/views/view_input.h"

#include <map>

namespace wayglass {

/// The ways that some legs are taken to follow along the base maps' paths.
class InferredWays {
public:
    InferredWays(const Library& library, std::vector<Leg> legs, const Progress& progress);

    /// Whether there is a way for at least half of the legs.
    bool isMostlyMapped() const { return m_isMostlyMapped; }

    /// The line with each of its legs along its way, where it has one.
    std::vector<Point> follow(std::span<const Point> line) const;

private:
    std::map<std::array<double, 4>, std::vector<Point>> m_ways;
    bool m_isMostlyMapped = false;
};

/// Kept with the entry until the base maps or `variant` change.
std::shared_ptr<const InferredWays> inferWays(const ViewInput& input, QByteArray variant,
                                              const std::function<std::vector<Leg>()>& listLegs);

QString inferredWaysNote();

} // namespace wayglass
