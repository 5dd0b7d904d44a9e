#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"

namespace wayglass {

/// Records before this have expired. It moves once a day; with 0 days, nothing expires.
Instant earliestKept(int retentionDays);

/// When the oldest record that can expire was made, of those that an entry holds or was made from.
std::optional<Instant> oldestRecord(const EntryInfo& entry);

/// Keeps the fact "oldest" true, which a log has where its fact "first" is not that time.
void describeAge(Entry& log);

/// Takes a log's older rows out, also those at sensitive places, and describes it anew. Returns how many there were.
qint64 dropExpired(Entry& log, Instant before, const Progress& progress);

/// As `dropExpired`, for showing: the rows are counted in the fact "withheld_rows", and the log can no longer be saved.
void withholdExpired(Entry& log, Instant before, const Progress& progress);

} // namespace wayglass
