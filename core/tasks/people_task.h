#pragma once

#include "core/people/identification.h"
#include "core/tasks/reruns.h"

namespace wayglass {

/// What the user says about a data set's people. By default their ids decide.
struct PeopleChoice {
    /// A data set that is about the same people.
    QString sameAs;
    /// Whether they are in no other data set.
    bool areApart = false;
    /// Home realms, such as uni.example or UNI.
    QStringList realms;
};

/// Throws UsageError if the choice names something that has no people.
KnownPeople knownPeople(const PeopleChoice& choice, Draft& draft, const Census& census);

/// Gives the people of a stored data set their keys anew, as if it were imported now. Its results and the annotations
/// about its people follow. The census, which must not have the data set, learns of it.
AffectedResults reidentifyPeople(Draft& draft, Census& census, Entry data, const KnownPeople& known,
                                 const Progress& progress);

/// Moves a data set to another population, or names its home realms. Throws Error if it has people who were erased
/// there.
AffectedResults changePeople(Project& project, const QString& dataSet, const PeopleChoice& choice,
                             const Progress& progress);

/// Whose people a data set's are, and why, in sentences; empty if there is nothing to tell.
QString describePeople(const EntryInfo& dataSet, const std::vector<EntryInfo>& entries);

} // namespace wayglass
