#pragma once

#include "core/views/view_input.h"

namespace wayglass {

/// The parts of a selection that a table has the columns for.
Follows followsByColumns(const ViewInput& input, const Table& table);

/// The rows that name a selected person, at a selected time, within the selected area, as far as the table says. Where
/// rows are of a pair and two are selected, those that name both.
std::vector<Row> selectedRows(const ViewInput& input, const Table& table);

/// Those rows as a table.
Table selectedPart(const ViewInput& input, const Table& table);

/// The list of places that knows the positions of most of a log's places; null if none knows any.
EntryPtr bestPlacesFor(const Library& library, const Table& records);

} // namespace wayglass
