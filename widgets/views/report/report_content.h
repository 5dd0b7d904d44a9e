#pragma once

#include "core/tasks/report_plan.h"
#include "widgets/common/saved_focus.h"
#include "widgets/figure/report.h"
#include "widgets/views/registry.h"

namespace wayglass {

// What reports say. All of it is for a worker thread.

/// The pins with their summaries, then the data, the methods and parameters, and the limits of the evidence. It always
/// has pseudonyms and the small-group rule, and names only the people who were selected in a pin. `problems` gains a
/// line for each pin that can no longer be drawn.
Report composeReport(const LibraryPtr& library, const ReportPlan& plan, const Progress& progress,
                     QStringList* problems = nullptr);

/// One person's page from a result of `ties`, for a counsellor.
Report composeStudentSheet(const LibraryPtr& library, const EntryInfo& ties, const QString& id,
                           const Disclosure& disclosure, bool isLetter, const Progress& progress);

/// A pin of a view as it is shown, without the selected people whom the entry does not have.
Pin pinOf(const Project& project, const EntryInfo& entry, const QString& view, SavedFocus shown);

/// Every result's views that are about nobody in particular.
std::vector<Pin> pinsOfAllResults(const std::vector<EntryInfo>& entries);

} // namespace wayglass
