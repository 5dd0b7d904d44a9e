#pragma once

#include "core/views/library.h"

#include <QSet>

namespace wayglass {

/// These entries and all that they were made from, in the project's order.
std::vector<EntryInfo> withSources(const Library& library, const QSet<QString>& names);
/// The days that the data sets among these entries span, in words; empty if none has times.
QString periodOf(const std::vector<EntryInfo>& entries);
/// That period and today's date, for beneath a report's title.
QString dateLine(const std::vector<EntryInfo>& used);

} // namespace wayglass
