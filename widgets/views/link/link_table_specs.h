#pragma once

#include "widgets/tables/table_panel.h"

#include <atomic>

namespace wayglass {

/// The pairs as reviewed, from a threshold that the page moves.
TableSpec matchesSpec(const std::shared_ptr<const std::atomic<double>>& threshold);
/// The selected person's candidates, with the evidence for each.
TableSpec candidatesSpec();
TableSpec linkScoresSpec();
TableSpec riskSpec();

} // namespace wayglass
