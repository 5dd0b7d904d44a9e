#pragma once

#include "core/tasks/reruns.h"

namespace wayglass {

/// What the retention rule withholds, and destroying would take from the file.
struct Expired {
    Instant before = INT64_MIN;
    qint64 rows = 0;
    qint64 ofRows = 0;
    QStringList dataSets;
    QStringList results;

    static Expired among(const std::vector<EntryInfo>& entries);

    bool isEmpty() const { return dataSets.isEmpty() && results.isEmpty(); }

    /// In sentences, with the day by which the computer's clock can be checked.
    QString describe() const;
};

/// Destroys what the user has been told of, and logs that. Results that were made from it run again, or go. Throws
/// Error if more has expired since.
AffectedResults destroyExpired(Project& project, const Expired& confirmed, const Progress& progress);

} // namespace wayglass
