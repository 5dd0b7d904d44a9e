#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"

namespace wayglass {

class Project;

struct Erasure {
    qint64 rowsRemoved = 0;
    QStringList resultsRemoved;
};

/// Removes a person's rows, and the results that knew of them, in one transaction, and keeps them and their devices
/// out of later imports. `name` is an id or a pseudonym. `describe` brings a changed data set's facts up to date.
Erasure erasePerson(Project& project, const QString& name, const std::function<void(Entry&)>& describe,
                    const Progress& progress);

/// Removes the rows of people erased from the project, and returns how many there were.
qint64 dropErasedRows(const Project& project, Table& records);

} // namespace wayglass
