#pragma once

#include "core/people/affiliation.h"

namespace wayglass {

/// What is settled about a data set's people before its ids are looked at.
struct KnownPeople {
    std::optional<Affiliation> affiliation;
    /// Home realms that the user has named.
    QStringList realms;
    /// Whether a new person's spelling stays as it is, home realm and all, since it has a pseudonym already.
    bool keepsSpellings = false;
};

struct Identification {
    Affiliation affiliation;
    QStringList homeRealms;
    /// From each label that the tables had to its key; empty for an unknown user.
    QHash<QString, QString> keyOfLabel;
    /// How many of those were further spellings of somebody in the tables.
    qint64 mergedSpellings = 0;
    /// Those who have been erased under one of the spellings that the tables had.
    QStringList erasedKeys;
    /// Where the ids match only as by chance: how many are those of people erased from another population.
    qint64 erasedElsewhere = 0;

    /// Into a data set's facts.
    void describe(QJsonObject& facts) const;
    /// So that the census knows the realms too.
    void teach(Census& census) const;
};

/// Turns the ids in the tables' columns of people into keys: it finds their population, gives each person one spelling,
/// and takes this project's pseudonyms and tokens for whom they stand for. The rows may then be out of order.
Identification identifyPeople(const Census& census, Kind kind, std::span<Table* const> tables,
                              const KnownPeople& known);

/// Gives the columns of people other keys. An empty one is no person, and a key that is not listed stays.
void replaceKeys(Table& table, const QHash<QString, QString>& replacements);

} // namespace wayglass
