#pragma once

#include "core/model/entry.h"

namespace wayglass {

/// Brings what follows from the records up to date: the facts (rows, people, period, extent) and the table `coverage`.
void describeDataSet(Entry& data);

} // namespace wayglass
