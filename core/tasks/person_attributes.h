#pragma once

#include "core/model/schema.h"
#include "core/store/project.h"

namespace wayglass {

/// The table of any result that provides attributes. Its first column is the people.
inline const TableSchema attributedPeople{"people", Grain::PerPerson};

/// Whether it is a roster, or a result with a row for each person.
bool hasPersonAttributes(const EntryInfo& entry);

/// What such an entry says of each person, shaped as a roster's records: the people, then a column for each attribute.
/// Clusters and groups are categories, clusters with the user's names; other columns keep their type. Of a result it
/// needs only the table `people`.
Table personAttributes(const Project& project, const Entry& entry);

/// The names of those columns, without that of the people. Empty for any other entry.
QStringList attributeNames(const EntryInfo& entry);

} // namespace wayglass
