#pragma once

#include "core/base/progress.h"
#include "core/model/table.h"

class QIODevice;

namespace wayglass {

// These write what they are given: pass tables through a Disclosure first.

/// Quoted where need be. Text that a spreadsheet would run as a formula gains a leading apostrophe.
std::string spreadsheetCell(const QString& text);

/// In UTF-8.
void writeCsv(const Table& table, const Clock& clock, QIODevice& out, const Progress& progress = {});

/// Writes .csv, .xlsx, .geojson, .gpkg or .graphml by the path's ending, whole or not at all.
void writeTableFile(const Table& table, const Clock& clock, const QString& path, const Progress& progress = {});

/// The endings that this table can be written under.
QStringList tableFileEndings(const Table& table);

} // namespace wayglass
