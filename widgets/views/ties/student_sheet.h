#pragma once

#include "core/privacy/disclosure.h"
#include "core/views/library.h"
#include "widgets/figure/report.h"

namespace wayglass {

/// One person's page from a result of `ties`, for a counsellor. For a worker thread.
Report composeStudentSheet(const LibraryPtr& library, const EntryInfo& ties, const QString& id,
                           const Disclosure& disclosure, bool isLetter, const Progress& progress);

} // namespace wayglass
