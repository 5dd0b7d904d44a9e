#pragma once

#include "core/analysis/behaviour/cluster_measures.h"

namespace wayglass {

/// The column of a roster that holds seed people's labels.
inline constexpr QLatin1StringView seedColumn("label");

/// The columns of a roster that sort people into groups, each with a row for every one of `people`.
std::vector<Column> groupingsOf(const Table& roster, const QStringList& people);

/// Those who have a label.
Seeds seedsIn(const Column& labels);

/// `agreement`, with a row for each column from the best fitting down, and `confusion`.
std::array<Table, 2> agreementTables(const Partition& partition, std::span<const Column> groupings);

/// Says in the table `confusion` that its labels are a roster's values, and of which column.
void markLabelsAsAttributes(Table& confusion);

} // namespace wayglass
