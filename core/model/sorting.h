#pragma once

#include "core/base/progress.h"
#include "core/model/table.h"

namespace wayglass {

/// Sorts by the first column, which is coded, then by time, then by the rest, and keeps one of equal rows.
/// Labels must be tidy. Needs room for one more column, and none if the first is already in order.
void sortAndDeduplicate(Table& table, const Progress& progress = {});

/// Where the rows of each code start in a sorted column. Two more entries follow: the start and end of the rows without
/// a code.
std::vector<std::size_t> codeOffsets(const Column& sorted);

} // namespace wayglass
