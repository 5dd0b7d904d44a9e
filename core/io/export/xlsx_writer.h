#pragma once

#include "core/io/export/row_text.h"

namespace wayglass {

/// Text is never a formula. Times are ISO 8601 text, since a spreadsheet's dates have no zone.
void writeXlsx(const Table& table, const Clock& clock, QIODevice& out, const Progress& progress);

} // namespace wayglass
