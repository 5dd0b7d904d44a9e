#pragma once

#include "core/privacy/disclosure.h"

#include <string>

namespace wayglass {

/// The CSV that one table of a project's entry is exported as.
std::string exportedCsv(const Project& project, const Disclosure& disclosure, const QString& entry,
                        const QString& table);

/// The same for a result's table that has nothing but these head counts, of groups that part the people.
std::string exportedPartition(const Disclosure& disclosure, const std::vector<int>& sizes);

} // namespace wayglass
