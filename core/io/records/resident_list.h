#pragma once

#include "core/io/records/column_sample.h"
#include "core/io/records/layout.h"

namespace wayglass {

/// Whether a sheet is a roster that says where people live or work, though its buildings make it fit `guess` better.
bool listsResidents(const Layout& guess, std::span<const QStringList> rows, std::span<const ColumnSample> samples);

} // namespace wayglass
