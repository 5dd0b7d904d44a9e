#pragma once

#include "core/model/table.h"
#include <span>

namespace wayglass {

/// For each row of an aggregate, whether it may be exported. One that stands for fewer than `smallest` people may not,
/// unless it stands for nobody. In a partition, further rows go until no known total gives a withheld one away.
std::vector<bool> showableRows(const Table& aggregate, int smallest);

std::int64_t leastShownSize(std::vector<std::int64_t> sizes, int smallest); // TRANSITION

/// The same for the parts of one known total.
std::vector<bool> showableParts(std::span<const std::int64_t> sizes, int smallest);

/// A number of people for a sentence: "fewer than 10" where it is that, and more than none.
QString headCountText(qint64 people, int smallest);

} // namespace wayglass
