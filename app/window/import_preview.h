#pragma once

#include "core/io/source_reader.h"
#include "core/views/library.h"
#include "widgets/common/view.h"
#include "widgets/tables/table_model.h"

namespace wayglass {

/// What the import dialog shows, prepared on a worker thread.
struct ImportPreview {
    SourcePreview source;
    /// Those asked for, or those remembered for this header.
    ImportOptions options;
    bool isRemembered = false;
    /// The records as they would be kept, with times in words so that a swapped day and month stands out.
    std::shared_ptr<const Listing> records = std::make_shared<Listing>();
    /// Null without positions.
    ViewPtr map;
};

ImportPreview prepareImportPreview(const Library& library, const Source& source, const ImportOptions& options,
                                   bool mayRecall, const Progress& progress);

/// Keeps the kind, the columns' roles and the coordinate system for the next file with this header.
void rememberMapping(const Layout& layout, const ImportOptions& options);

} // namespace wayglass
