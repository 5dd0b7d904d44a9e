#pragma once

#include "core/store/project.h"

namespace wayglass {

/// Throws UsageError unless the name can stand before the slash in NAME/TABLE.
void checkEntryName(const QString& name);

/// `base`, or `base-2` and so on if that is taken.
QString unusedEntryName(const QString& base, const std::vector<EntryInfo>& entries);

// Both throw Superseded if the project no longer has the entry. It may have been renamed.

/// Results and pins follow.
void renameEntry(Project& project, const EntryInfo& entry, const QString& newName);
void deleteEntry(Project& project, const EntryInfo& entry);

/// The names of the results that were made from an entry, at first or second hand.
QStringList resultsRestingOn(const QString& name, const std::vector<EntryInfo>& entries);

} // namespace wayglass
