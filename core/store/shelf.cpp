#include "core/store/shelf.h"

#include "core/store/database.h"
#include "core/store/image_store.h"
#include "core/store/table_store.h"

namespace wayglass {

namespace {

/// The tables that hold an entry, each with the condition that picks its rows. Parents come before children.
std::vector<std::pair<QString, QString>> partsOf(const Database& database, qint64 entryId) {
    const QString byEntry = QString("entry_id = %1").arg(entryId);
    const QString byTable = QString("table_id IN (SELECT id FROM main.tables WHERE %1)").arg(byEntry);
    std::vector<std::pair<QString, QString>> parts{{"entries", QString("id = %1").arg(entryId)},
                                                   {"inputs", byEntry},
                                                   {"tables", byEntry},
                                                   {"columns", byTable},
                                                   {"blocks", byTable}};
    if (holdsImages(database))
        parts.emplace_back("images", byEntry);
    return parts;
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

bool isShelved(const Database& database, qint64 entryId, const QString& table = "erased") {
    return database.integer("SELECT count(*) FROM temp.sqlite_schema WHERE 'temp.' || name = ?",
                            {shelfName(entryId, table)}) > 0;
}

} // namespace

void shelveEntry(const Database& database, qint64 entryId) {
    if (isShelved(database, entryId))
        return;
    auto parts = partsOf(database, entryId);
    for (const QString& table : plainTablesOf(database, entryId) + QStringList{"erased"})
        parts.emplace_back(table, "true");
    for (const auto& [table, condition] : parts)
        database.execute(QString("CREATE TABLE %1 AS SELECT * FROM main.%2 WHERE %3")
                             .arg(shelfName(entryId, table), table, condition));
}

bool restoreEntry(const Database& database, qint64 entryId, const QString& name) {
    if (!isShelved(database, entryId) || database.integer("SELECT count(*) FROM main.erased") !=
                                             database.integer("SELECT count(*) FROM " + shelfName(entryId, "erased")))
        return false;
    database.execute(QString("UPDATE %1 SET name = ?").arg(shelfName(entryId, "entries")), {name});
    for (const auto& [table, condition] : partsOf(database, entryId))
        if (isShelved(database, entryId, table))
            database.execute(QString("INSERT INTO main.%1 SELECT * FROM %2").arg(table, shelfName(entryId, table)));
    for (const QString& table : plainTablesOf(database, entryId))
        database.execute(QString("CREATE TABLE main.%1 AS SELECT * FROM %2").arg(table, shelfName(entryId, table)));
    return true;
}

void dropFromShelf(const Database& database, const std::optional<std::vector<qint64>>& entryIds) {
    QStringList unwanted;
    for (Statement query(database, "SELECT name FROM temp.sqlite_schema WHERE name LIKE 'shelf%'"); query.step();)
        if (!entryIds || std::ranges::contains(*entryIds, query.text(0).section('_', 1, 1).toLongLong()))
            unwanted << query.text(0);
    for (const QString& table : std::as_const(unwanted))
        database.execute("DROP TABLE temp." + table);
}

} // namespace wayglass
