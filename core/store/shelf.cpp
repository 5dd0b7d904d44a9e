#include "core/store/shelf.h"

#include "core/store/database.h"
#include "core/store/table_store.h"

namespace wayglass {

namespace {

/// The tables that hold an entry, each with the condition that picks its rows. Parents come before children.
std::vector<std::pair<QString, QString>> partsOf(qint64 entryId) {
    const QString byEntry = QString("entry_id = %1").arg(entryId);
    const QString byTable = QString("table_id IN (SELECT id FROM main.tables WHERE %1)").arg(byEntry);
    return {{"entries", QString("id = %1").arg(entryId)},
            {"inputs", byEntry},
            {"tables", byEntry},
            {"columns", byTable},
            {"blocks", byTable},
            {"images", byEntry}};
}

QString shelfName(qint64 entryId, const QString& table) {
    return QString("temp.shelf_%1_%2").arg(entryId).arg(table);
}

QStringList plainTablesOf(const Database& database, qint64 entryId) {
    QStringList names;
    Statement query(database, "SELECT id FROM main.tables WHERE entry_id = ? AND NOT is_bulk", {entryId});
    while (query.step())
        names << sqlNameOf(query.integer(0));
    return names;
}

bool isShelved(const Database& database, qint64 entryId) {
    return database.integer("SELECT count(*) FROM temp.sqlite_schema WHERE 'temp.' || name = ?",
                            {shelfName(entryId, "entries")}) > 0;
}

} // namespace

void shelveEntry(const Database& database, qint64 entryId) {
    if (isShelved(database, entryId))
        return;
    auto parts = partsOf(entryId);
    for (const QString& table : plainTablesOf(database, entryId))
        parts.emplace_back(table, "true");
    for (const auto& [table, condition] : parts)
        database.execute(QString("CREATE TABLE %1 AS SELECT * FROM main.%2 WHERE %3")
                             .arg(shelfName(entryId, table), table, condition));
}

bool restoreEntry(const Database& database, qint64 entryId, const QString& name) {
    if (!isShelved(database, entryId))
        return false;
    database.execute(QString("UPDATE %1 SET name = ?").arg(shelfName(entryId, "entries")), {name});
    for (const auto& [table, condition] : partsOf(entryId))
        database.execute(QString("INSERT INTO main.%1 SELECT * FROM %2").arg(table, shelfName(entryId, table)));
    for (const QString& table : plainTablesOf(database, entryId))
        database.execute(QString("CREATE TABLE main.%1 AS SELECT * FROM %2").arg(table, shelfName(entryId, table)));
    // What it was made from may have been renamed meanwhile.
    database.execute("UPDATE inputs SET source_name = name FROM entries WHERE id = source_id AND entry_id = ?",
                     {entryId});
    return true;
}

void clearShelf(const Database& database, const std::vector<qint64>& exceptEntries) {
    QStringList unwanted;
    for (Statement query(database, "SELECT name FROM temp.sqlite_schema WHERE name LIKE 'shelf%'"); query.step();)
        if (!std::ranges::contains(exceptEntries, query.text(0).section('_', 1, 1).toLongLong()))
            unwanted << query.text(0);
    for (const QString& table : std::as_const(unwanted))
        database.execute("DROP TABLE temp." + table);
}

} // namespace wayglass
