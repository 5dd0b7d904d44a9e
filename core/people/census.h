#pragma once

#include "core/people/erased_people.h"
#include "core/store/draft.h"

namespace wayglass {

/// Who is in one population.
struct Roll {
    Spelling spelling;
    /// Their ids, as they are spelt in the project.
    QSet<QString> ids;
    QSet<QString> devices;
    /// Whether any of its data sets has records, where a roster or a list of pairs only describes people.
    bool hasLog = false;
};

/// Who is in a project, by population. A plain value.
struct Census {
    /// With the project's realms and erasures, but nobody in it yet.
    static Census blank(const Project& project);
    /// Of the data sets and the outdated results, but for the data set `without` and the results made from that.
    static Census take(Draft& draft, const QString& without = {});

    void add(const EntryInfo& entry, const Draft& draft);

    /// One that has never been used.
    Population unusedPopulation() const;
    /// A population's spelling, with the home realms that these ids show. Those who were erased still count as its
    /// people.
    Spelling spellingFor(Population population, const RowsBySpelling& incoming) const;
    /// Every person's key.
    QStringList keys() const;
    /// The keys of those who go by this id or pseudonym, in every spelling, by population.
    QMap<Population, QStringList> find(const QString& name) const;

    Pseudonyms pseudonyms;
    ErasedPeople erased;
    QMap<Population, Roll> rolls;
};

/// That of its first column of people. 0 if it has none.
Population populationOf(const EntryInfo& dataSet);

/// The names of a population's data sets.
QStringList dataSetsOf(Population population, const std::vector<EntryInfo>& entries);

} // namespace wayglass
