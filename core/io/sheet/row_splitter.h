#pragma once

#include "core/io/sheet/sheet.h"

namespace wayglass {

/// Cuts delimited text into rows as RFC 4180 does, and forgives what people add: any line end, blank rows, spaces
/// around cells, and quotes within a cell. A space as separator stands for any run of spaces and tabs.
/// Unless the text `isLast`, it ends with a line, and a row whose quote is still open there is left unfinished.
void splitRows(std::string_view text, char separator, bool isLast, SheetRows& rows);

} // namespace wayglass
