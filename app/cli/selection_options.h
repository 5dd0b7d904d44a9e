#pragma once

#include "app/cli/call.h"
#include "core/model/selection.h"

namespace wayglass {

void declareSelection(Call& call);

/// People are looked for in the entry, and times without an offset are read in its zone.
Selection readSelection(const Call& call, const Project& project, const EntryInfo& entry);

/// The keys of those whom --person names.
QStringList readPeople(const Call& call, const Project& project, const EntryInfo& entry);
/// Pairs of longitude and latitude.
std::vector<LatLon> readPositions(const Call& call, const QString& option);

/// A required option as a time, which without an offset is read on the clock.
Instant readInstant(const Call& call, const QString& option, const Clock& clock);

} // namespace wayglass
