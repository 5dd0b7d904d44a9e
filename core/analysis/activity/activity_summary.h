#pragma once

#include "core/model/entry.h"

namespace wayglass {

QString summarizeActivity(const EntryInfo& result, int smallestGroup);

} // namespace wayglass
