#pragma once

#include "widgets/views/explore/colouring.h"

namespace wayglass {

/// Adds the layers that show visits, and their legends, to a map.
class VisitLayers {
public:
    VisitLayers(const ViewContext& context, const Selection& selection, const Colouring& colouring, MapView& map);

    void addFlows();
    void addStays();
    void addPlaces();

    /// Where the selected people's visits are, the often visited more often.
    std::vector<Point> sample() const;

private:
    /// False if the base maps have no paths for these flows.
    bool addFootfall(const std::vector<SiteFlow>& flows);
    std::vector<std::pair<Ink, double>> slicesOf(std::span<const Tally> site) const;
    double usualPeak() const;

    const ViewContext& m_context;
    const Selection& m_selection;
    const Colouring& m_colouring;
    MapView& m_map;
    Kind m_kind;
    std::shared_ptr<const Movement> m_movement;
    VisitFilter m_filter;
    int m_smallestGroup;
};

} // namespace wayglass
