#pragma once

#include "widgets/common/library.h"
#include "widgets/figure/report.h"

namespace wayglass {

/// The sections on the data, the methods and parameters, and the limits of the evidence, for the entries that a report
/// uses.
void addAppendices(Report& report, const Library& library, const std::vector<EntryInfo>& used);

/// The days that the data sets among these entries span, in words; empty if none has times.
QString periodOf(const std::vector<EntryInfo>& entries);

} // namespace wayglass
