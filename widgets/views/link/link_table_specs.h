#pragma once

#include "widgets/tables/table_panel.h"

namespace wayglass {

/// Those that are derived.
std::vector<TableType> linkTableTypes();

/// The pairs as reviewed, from the page's threshold up.
TableSpec matchesSpec();
/// The selected person's candidates, with the evidence for each.
TableSpec candidatesSpec();
TableSpec linkScoresSpec();
TableSpec riskSpec();

} // namespace wayglass
