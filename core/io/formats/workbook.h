#pragma once

#include "core/io/sheet/input_file.h"
#include "core/io/sheet/sheet.h"

namespace wayglass {

/// Whether a zip archive with these members is an XLSX file.
bool isWorkbook(const std::vector<InputFile>& members);

/// The worksheets that are not hidden.
QStringList sheetNamesOf(const std::vector<InputFile>& members);

/// A formula is read as the value that it last showed.
std::unique_ptr<Sheet> openWorksheet(const InputFile& workbook, const QString& name);

} // namespace wayglass
