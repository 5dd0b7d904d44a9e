#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// The selected pair's two trajectories and the places they share; without a pair, where the two sides overlap.
std::shared_ptr<View> linkMap(const ViewContext& context);
/// The selected pair's records in time, with coincidences and impossible travel.
std::shared_ptr<View> linkTimeline(const ViewContext& context);
/// Everybody near their candidates, with the matches joined.
std::shared_ptr<View> linkEmbedding(const ViewContext& context);

std::shared_ptr<View> confidenceChart(const ViewContext& context);
std::shared_ptr<View> linkScoresChart(const ViewContext& context);
std::shared_ptr<View> linkCurvesChart(const ViewContext& context);
std::shared_ptr<View> riskChart(const ViewContext& context);

} // namespace wayglass
