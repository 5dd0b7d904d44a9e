#pragma once

#include "core/privacy/erasure.h"
#include "core/tasks/reruns.h"

namespace wayglass {

/// Somebody whom an id or a pseudonym stands for, and what erasing them would take.
struct FoundPerson {
    QString pseudonym;
    /// Of all their spellings.
    QStringList keys;
    Erasure erasure;

    /// In sentences. It has no real id.
    QString describe() const;
};

/// One for each population that has the id, or only for those of the data sets named. It changes nothing. Throws Error
/// if there is nobody.
std::vector<FoundPerson> findPeopleToErase(const Project& project, const QString& name, const QStringList& dataSets,
                                           const Progress& progress);

/// As `findPeopleToErase`, but only the pseudonyms, which is quick.
QStringList pseudonymsToErase(const Project& project, const QString& name, const QStringList& dataSets);

struct ErasureOutcome {
    std::vector<FoundPerson> people;
    AffectedResults results;

    qint64 rows() const;
};

/// Erases the people with these pseudonyms in one transaction. Results that included them run again, or go.
ErasureOutcome eraseFromProject(Project& project, const QStringList& pseudonyms, bool reruns, const Progress& progress);

} // namespace wayglass
