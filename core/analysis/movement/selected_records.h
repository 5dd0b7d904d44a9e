#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"
#include "core/model/selection.h"

#include <set>

namespace wayglass {

/// The part of a data set that a selection covers. A record belongs to the time at which it starts, and one without a
/// position lies where `places`, which may be null, puts it. Tracks gain the column `resumes`, which is 1 after fixes
/// that were left out. Throws Error if nothing is left.
Table selectRecords(const Entry& data, const Entry* places, const Selection& selection,
                    const std::set<QDate>& skippedDays, const Progress& progress);

} // namespace wayglass
