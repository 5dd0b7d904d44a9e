#pragma once

#include "core/views/library.h"
#include "widgets/figure/report.h"

namespace wayglass {

/// The sections on the data, the methods and parameters, and the limits of the evidence, for the entries that a report
/// uses.
void addAppendices(Report& report, const Library& library, const std::vector<EntryInfo>& used);

} // namespace wayglass
