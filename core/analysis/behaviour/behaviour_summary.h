#pragma once

#include "core/model/entry.h"

namespace wayglass {

QString summarizeHabits(const EntryInfo& result, int smallestGroup);

} // namespace wayglass
