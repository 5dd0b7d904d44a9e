#pragma once

#include "core/privacy/care.h"
#include "core/store/project.h"

namespace wayglass {

/// What became of the results that rested on records which are gone.
struct Aftermath {
    QStringList rerun;
    /// Those that could not run again, such as those of a selection of people.
    QStringList removed;
};

/// Saves the rules and brings the data sets and results in line with them, in one transaction. Steps that could be
/// undone no longer can if records move.
Aftermath changeCare(Project& project, Care care, const Progress& progress);
/// Drops the records that have outlived the retention period since the project was last open. Cheap if none has.
Aftermath dropExpired(Project& project, const Progress& progress);
/// How many records a retention period would drop now.
qint64 countExpired(const Project& project, const Care& care, const Progress& progress);
/// Erases a person in one transaction, and returns the number of rows too. Results that included them run again, or go.
std::pair<qint64, Aftermath> eraseFromProject(Project& project, const QString& person, bool reruns,
                                              const Progress& progress);

/// The buildings, venues and categories that could be marked sensitive, in order; also single access points if asked.
QStringList markablePlaces(const Project& project, const Progress& progress, bool hasAccessPoints = false);

} // namespace wayglass
