#pragma once

#include "core/views/inferred_ways.h"

namespace wayglass {

/// Where a result's routes and paths run on the map. The input must outlive it.
class RouteLines {
public:
    explicit RouteLines(const ViewInput& input);

    /// Whether they follow the base maps' paths. A WiFi log has only the ends of each leg.
    bool areInferred() const { return m_ways != nullptr; }

    std::vector<Point> route(std::int64_t number) const;
    std::vector<Point> path(std::int64_t number) const;
    /// Of all trips, whatever is selected, so that the camera holds still while hours are brushed.
    std::vector<Point> sample() const;

private:
    std::vector<Leg> legs() const;

    const Entry& m_result;
    std::shared_ptr<const InferredWays> m_ways;
};

} // namespace wayglass
