#include "core/store/schema.h"

#include "core/store/database.h"

#include <QRandomGenerator>

#include <array>

namespace wayglass {

void createSchema(const Database& database) {
    Transaction transaction(database);
    database.executeScript(R"(
CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, is_result INTEGER NOT NULL, type TEXT NOT NULL,
    zone TEXT NOT NULL, saved INTEGER NOT NULL, facts TEXT NOT NULL, parameters TEXT NOT NULL);
CREATE TABLE inputs (
    entry_id INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE, role TEXT NOT NULL, source_name TEXT NOT NULL,
    source_id INTEGER, PRIMARY KEY (entry_id, role));
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, entry_id INTEGER NOT NULL REFERENCES entries, name TEXT NOT NULL,
    row_count INTEGER NOT NULL, is_bulk INTEGER NOT NULL);
CREATE TABLE columns (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, position INTEGER NOT NULL, name TEXT NOT NULL,
    type TEXT NOT NULL, labels TEXT NOT NULL, PRIMARY KEY (table_id, position));
CREATE TABLE blocks (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, position INTEGER NOT NULL, block INTEGER NOT NULL,
    data BLOB NOT NULL, PRIMARY KEY (table_id, position, block));
CREATE TABLE access_log (time INTEGER NOT NULL, action TEXT NOT NULL, detail TEXT NOT NULL);
CREATE TABLE erased (digest BLOB PRIMARY KEY);
INSERT INTO settings VALUES ('smallest_group', 10);
)");
    std::array<quint32, 8> key{};
    QRandomGenerator::system()->generate(key.begin(), key.end());
    database.execute("INSERT INTO settings VALUES ('pseudonym_key', ?)",
                     {QByteArray(reinterpret_cast<const char*>(key.data()), sizeof key)});
    database.execute(QString("PRAGMA application_id = %1").arg(applicationId));
    database.execute("PRAGMA user_version = 1");
    transaction.commit();
}

void addImagesToSchema(const Database& database) {
    database.executeScript(R"(
CREATE TABLE images (
    entry_id INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE, level INTEGER NOT NULL, x INTEGER NOT NULL,
    y INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (entry_id, level, x, y));
)");
    database.execute(QString("PRAGMA user_version = %1").arg(versionWithImages));
}

} // namespace wayglass
