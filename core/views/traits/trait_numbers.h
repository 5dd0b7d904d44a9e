#pragma once

#include "core/analysis/traits/traits_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The classes of the trait, in the order of the matrix, as the result's tables label them.
QStringList traitClassesOf(const Entry& result);

/// `people`: those who are selected, and in the chosen cell.
Table predictedPeople(const ViewInput& input);

/// `confusion`, of the selected people.
Table traitConfusionTable(const ViewInput& input);
std::vector<Table> traitConfusionNumbers(const ViewInput& input);

} // namespace wayglass
