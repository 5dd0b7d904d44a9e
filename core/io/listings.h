#pragma once

#include "core/model/kind.h"
#include "core/model/table.h"

namespace wayglass {

/// Whether a data set says what holds for each id, so that the later of two rows for one id is the true one.
constexpr bool isListing(Kind kind) {
    return kind == Kind::Roster || kind == Kind::Places;
}

/// By id. An id's rows stay in the order of the file, and of equal ones the last is kept.
void sortListing(Table& listing);

/// Adds the earlier rows of the ids that `newer` lacks. A newer row keeps what the earlier one had in columns that
/// `newer` lacks, and its position if it has none. Returns how many earlier rows have given way to different ones.
qint64 addEarlierRows(Table& newer, const Table& earlier);

} // namespace wayglass
