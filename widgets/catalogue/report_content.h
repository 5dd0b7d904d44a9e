#pragma once

#include "core/tasks/report_plan.h"
#include "core/views/saved_focus.h"
#include "widgets/catalogue/registry.h"
#include "widgets/figure/report.h"

namespace wayglass {

// What reports say. All of it is for a worker thread.

/// The pins with their summaries, then the data, the methods and parameters, and the limits of the evidence. It always
/// has pseudonyms and the small-group rule, and names only the people who were selected in a pin. `problems` gains a
/// line for each pin that can no longer be drawn.
Report composeReport(const LibraryPtr& library, const ReportPlan& plan, const Progress& progress,
                     QStringList* problems = nullptr);

/// Every result's views that are about nobody in particular.
std::vector<Pin> pinsOfAllResults(const std::vector<EntryInfo>& entries);

} // namespace wayglass
