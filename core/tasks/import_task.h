#pragma once

#include "core/io/formats/source.h"
#include "core/tasks/people_task.h"

namespace wayglass {

/// The options, with coordinates that name one of the project's plans spelled out.
ImportOptions withPlanResolved(ImportOptions options, const std::vector<EntryInfo>& entries);

struct ImportRequest {
    std::vector<Source> sources;
    QString name;
    ImportOptions options;
    bool append = false;
    /// A data set that is added to keeps its population.
    PeopleChoice people;
};

/// Reads the files and saves them in one transaction.
EntryInfo importFiles(Project& project, const ImportRequest& request, const Progress& progress);

/// `create` makes the project once the files have been read, so that a bad file leaves nothing behind.
EntryInfo importIntoNewProject(const std::function<std::shared_ptr<Project>()>& create, const ImportRequest& request,
                               const Progress& progress);

/// A report is handed on, and its readers must not learn how much the sensitive places are used.
enum class Readership { ProjectUsers, ReportReaders };

/// What an import read, in plain words.
QString summarizeDataSet(const EntryInfo& data);
/// The part of that which is not counts: what was assumed, converted or left out.
QStringList notesOnDataSet(const EntryInfo& data, Readership readers = Readership::ProjectUsers);

/// A question, unless the options leave no doubt about the coordinates of positions that are added to this data set.
QString askCoordinates(const EntryInfo& data, const ImportOptions& options);

} // namespace wayglass
