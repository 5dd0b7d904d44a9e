#pragma once

#include "core/views/ties/tie_result.h"

namespace wayglass {

/// Some people, parted into groups. A missing group is for those in none.
struct Crowds {
    /// Of everybody in the result.
    Column groups;
    std::vector<Row> people;
};

// The tables of crowds. A roster's groups are cohorts that readers know, so their counts are head counts. Numbered
// groups of companions say no more than the table `people` does.

template <class Count>
struct CrowdSizes : TableSchema {
    using TableSchema::TableSchema;
    AttributeField group{this, "group"};
    Count people{this, "people"};
};

template <class Count>
struct CrowdStatuses : TableSchema {
    using TableSchema::TableSchema;
    AttributeField group{this, "group"};
    EnumField<Status> status{this, "status", statusIds()};
    Count people{this, "people"};
    KnownTotal ofGroup{this, {&group}};
    KnownTotal ofStatus{this, {&status}};
};

/// Strongest first.
template <class Count>
struct CrowdLinks : TableSchema {
    using TableSchema::TableSchema;
    AttributeField a{this, "a"};
    AttributeField b{this, "b"};
    /// Of companions.
    IntegerField pairs{this, "pairs"};
    /// On the side that has fewer of them.
    Count people{this, "people"};
};

template <class Count>
struct CrowdTables {
    CrowdTables(Grain ofParts, Grain ofLinks)
        : statuses("statuses", ofParts), sizes("sizes", ofParts), links("links", ofLinks) {}

    CrowdStatuses<Count> statuses;
    CrowdSizes<Count> sizes;
    CrowdLinks<Count> links;
};

/// Either reads the tables of both.
inline const CrowdTables<HeadCountField> cohortTables(Grain::Partition, Grain::Aggregate);
inline const CrowdTables<IntegerField> companionGroupTables(Grain::PerPerson, Grain::PerPerson);

/// The statuses, the sizes and the links.
std::vector<Table> tabulateCrowds(const Crowds& crowds, bool areCohorts, const TieResult& result);

/// One group of such tables, as far as they have its rows.
struct CrowdCounts {
    /// A code of their column `group`.
    Code group = noCode;
    std::int64_t people = 0;
    /// By Status.
    std::array<std::optional<std::int64_t>, 4> byStatus;

    /// The people whose rows are missing.
    std::int64_t withheld() const;
};

/// Largest first.
std::vector<CrowdCounts> crowdCountsIn(const Entry& numbers);

} // namespace wayglass
