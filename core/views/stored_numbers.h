#pragma once

#include "core/views/view_input.h"

namespace wayglass {

/// The numbers of a view that paints a stored table as it is: `storedNumbers<schema, &Schema::table>`.
template <const auto& schema, auto table>
std::vector<Table> storedNumbers(const ViewInput& input) {
    return {input.entry[schema.*table]};
}

} // namespace wayglass
