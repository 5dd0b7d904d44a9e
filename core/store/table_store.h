#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"

namespace wayglass {

class Database;

inline constexpr std::size_t rowsPerBlock = 65'536;

/// The SQL table that holds the rows of a table that is not bulk.
QString sqlNameOf(qint64 tableId);

// The tables of an entry, within the caller's transaction.

void saveTable(const Database& database, qint64 entryId, const Table& table, const Progress& progress);
/// All of an entry's tables, or only the one named.
std::vector<Table> loadTables(const Database& database, qint64 entryId, const QString& only, const Progress& progress);

/// The named columns of an entry's first table, still packed.
class PackedColumns {
public:
    PackedColumns(const Database& database, qint64 entryId, const QStringList& names);
    /// Needs the database no more.
    void scan(const std::function<void(const Table& block, std::size_t firstRow)>& use) const;

private:
    std::size_t m_rows = 0;
    std::vector<Column> m_columns;
    std::vector<std::vector<QByteArray>> m_blocks;
};

/// Every label in an entry's columns of a type, or only in those of a name, without loading the rows.
QStringList loadLabels(const Database& database, qint64 entryId, ColumnType type, const QString& column);

/// By the id of their entry.
QHash<qint64, std::vector<TableSummary>> summarizeTables(const Database& database);
void dropTables(const Database& database, qint64 entryId);

} // namespace wayglass
