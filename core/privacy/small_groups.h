#pragma once

#include "core/model/table.h"
#include <span>

namespace wayglass {

/// For each row of an aggregate, whether it may be exported. One that stands for fewer than `smallest` people may not,
/// unless it stands for nobody. In a partition, further rows go until no known total gives a withheld one away.
std::vector<bool> showableRows(const Table& aggregate, int smallest);

/// The same for the parts of one known total.
std::vector<bool> showableParts(std::span<const std::int64_t> sizes, int smallest);

/// A number of people for a sentence: "fewer than 10" where it is that, and more than none.
QString headCountText(qint64 people, int smallest);

/// The same for people who with `others` make up a known total: only "at least 10" where their number would give a
/// small one away.
QString partOfTotalText(qint64 people, qint64 others, int smallest);

} // namespace wayglass
