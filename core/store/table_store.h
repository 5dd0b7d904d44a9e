#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"

namespace wayglass {

class Database;

/// The SQL table that holds the rows of a table that is not bulk.
QString sqlNameOf(qint64 tableId);

// The tables of an entry, within the caller's transaction.

void saveTable(const Database& database, qint64 entryId, const Table& table, const Progress& progress);
/// All of an entry's tables, or only the one named.
std::vector<Table> loadTables(const Database& database, qint64 entryId, const QString& only, const Progress& progress);
std::vector<TableSummary> summarizeTables(const Database& database, qint64 entryId);
void dropTables(const Database& database, qint64 entryId);

} // namespace wayglass
