#pragma once

#include "core/views/table_type.h"
#include "core/views/ties/crowds.h"

namespace wayglass {

// What is counted of everybody, or of the selected people.

inline const struct StatusCounts : TableSchema {
    using TableSchema::TableSchema;
    EnumField<Status> status{this, "status", statusIds()};
    HeadCountField people{this, "people"};
} statusCounts{"statuses", Grain::Partition};

/// That table, or where the page groups by a roster's column, the numbers of those cohorts.
std::vector<Table> statusNumbers(const ViewInput& input);

/// The roster column that the page groups by, or else a class or dormitory if there is one.
QString cohortColumn(const EntryInfo& result, const Focus& focus);

/// The tables of those cohorts as crowds, and then everybody by status.
std::vector<Table> cohortNumbers(const ViewInput& input);

/// Whether such numbers leave some people out.
bool areCountsWithheld(const ViewInput& input, const Entry& numbers);

/// The cohorts with the largest share to check in with, and then all others as one without a group. They are ranked by
/// the rows that the numbers have, and so tell nothing of withheld ones.
std::vector<CrowdCounts> leadingCohorts(const ViewInput& input, const Entry& numbers, std::size_t most);

inline const struct CampusWeeks : TableSchema {
    using TableSchema::TableSchema;
    TimeField week{this, "week"};
    HeadCountField people{this, "people"};
    /// With a companion.
    RealField outingsPer100Hours{this, "outings_per_100_hours"};
} campusWeeks{"weeks", Grain::Aggregate};

/// The people who were observed in a week, by whether they were seen with a companion.
inline const struct WeeklyCompany : TableSchema {
    using TableSchema::TableSchema;
    TimeField week{this, "week"};
    IntegerField hadCompany{this, "had_company"};
    HeadCountField people{this, "people"};
    KnownTotal ofWeek{this, {&week}};
} weeklyCompany{"company", Grain::Partition};

std::vector<Table> campusWeekNumbers(const ViewInput& input);

/// The table `check_in` with its reasons in words.
TableType wordedCheckInType();

/// The same with the user's decisions.
TableType workingListType();

} // namespace wayglass
