#pragma once

#include "widgets/panels/presentation.h"

namespace wayglass {

const Presentation& presentationOf(const QString& analysis);
std::vector<ViewType> viewsOf(const EntryInfo& entry);
/// Throws UsageError, naming the views there are, if the entry has no such view.
ViewType viewCalled(const EntryInfo& entry, const QString& id);
/// The stored tables, and then those that are only derived.
std::vector<TableType> tablesOf(const EntryInfo& entry);

} // namespace wayglass
