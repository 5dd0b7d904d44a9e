#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

/// The views of a data set: `map`, `days` and `coverage`.
const std::vector<ViewType>& dataViews();
/// The tables that are derived from a data set.
std::vector<TableType> dataTables(const EntryInfo& data);

} // namespace wayglass
