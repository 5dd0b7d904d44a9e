#pragma once

#include "core/io/formats/source.h"
#include "core/tasks/edit.h"

namespace wayglass {

/// The options, with coordinates that name one of the project's plans spelled out.
ImportOptions withPlanResolved(ImportOptions options, const std::vector<EntryInfo>& entries);

struct ImportRequest {
    std::vector<Source> sources;
    QString name;
    ImportOptions options;
    bool append = false;
    /// Whether the data set that is added to is shelved first.
    bool isUndoable = false;
};

/// Reads the files and saves them in one transaction. `project` may be null; `create` then makes it, once the files
/// have been read, so that a bad file leaves nothing behind.
EntryInfo importFiles(std::shared_ptr<Project> project, const ImportRequest& request, const Progress& progress,
                      const std::function<std::shared_ptr<Project>()>& create = {});

/// What an import read, in plain words.
QString summarizeDataSet(const EntryInfo& data);
/// The part of that which is not counts: what was assumed, converted or left out.
QStringList notesOnDataSet(const EntryInfo& data);

/// A question, unless the options leave no doubt about the coordinates of positions that are added to this data set.
QString askCoordinates(const EntryInfo& data, const ImportOptions& options);

} // namespace wayglass
