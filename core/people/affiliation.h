#pragma once

#include "core/model/kind.h"
#include "core/people/census.h"

namespace wayglass {

/// Which population a data set is about, and how that is known.
struct Affiliation {
    enum class Basis {
        /// It has no id in common with any other.
        NoMatch,
        /// It has ids in common with another, but no more than unrelated data sets have.
        ChanceMatch,
        Ids,
        Pseudonyms,
        User
    };

    Population population = firstPopulation;
    Basis basis = Basis::NoMatch;
};

/// In the order of the bases, as the fact "population_by" has them.
const QStringList& affiliationBasisIds();

/// As a data set's facts have it.
Affiliation affiliationOf(const EntryInfo& dataSet);

/// The population that a data set's ids, or a WiFi log's devices, show it to be about; otherwise a new one.
Affiliation affiliate(const Census& census, Kind kind, const RowsBySpelling& ids, const QSet<QString>& devices);

} // namespace wayglass
