#pragma once

#include "core/analysis/link/link_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The least confidence of a match, in per cent. Without it, that of the run holds.
inline constexpr PageKey<std::optional<int>> thresholdKey{"threshold", true};

/// From 0 to 1.
double thresholdIn(const PageState& page, const EntryInfo& result);
bool isThresholdMoved(const PageState& page, const EntryInfo& result);

// Each of these gives what a run with the page's threshold would have stored. They load the few tables that they read,
// so the input's entry needs none.

/// Of the selected people.
Table matchesAtThreshold(const ViewInput& input);
/// As in a run, the threshold is for the chosen method alone. No rows if there are no known pairs.
Table scoresAtThreshold(const ViewInput& input);
/// The pairs in coarser data are not kept, so under another threshold its rows do not say how many are recognised. No
/// rows unless one data set was split.
Table riskAtThreshold(const ViewInput& input);
/// For the summary.
EntryInfo factsAtThreshold(const ViewInput& input);

/// The selected people's pairs from the page's threshold up, with the user's decisions.
Table reviewedAtThreshold(const ViewInput& input);

} // namespace wayglass
