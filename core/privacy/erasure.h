#pragma once

#include "core/people/census.h"

namespace wayglass {

/// What an erasure takes from one data set.
struct ErasedFrom {
    QString dataSet;
    qint64 rows = 0;
    /// Cells of other people's rows that named the person.
    qint64 mentions = 0;
};

struct Erasure {
    std::vector<ErasedFrom> dataSets;
    /// Those that named the person or rested on their records, as they were before, oldest first.
    std::vector<EntryInfo> removedResults;

    qint64 rows() const;
};

/// Removes one person, known by the keys of all their spellings: their rows, the mentions of them, the results that
/// knew of them and the annotations about them. They and their devices stay out of later imports.
Erasure erasePerson(Draft& draft, const Census& census, const QStringList& keys, const Progress& progress);

/// Removes the rows of erased people, and the anonymous rows of their devices. Returns how many there were.
qint64 dropErasedRows(const Census& census, Table& records);

} // namespace wayglass
