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
    upgradeSchema(database);
    transaction.commit();
}

void upgradeSchema(const Database& database) {
    const std::int64_t version = database.integer("PRAGMA user_version");
    if (version < 2)
        database.executeScript(R"(
CREATE TABLE images (
    entry_id INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE, level INTEGER NOT NULL, x INTEGER NOT NULL,
    y INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (entry_id, level, x, y));
)");
    if (version < 3)
        database.executeScript(R"(
CREATE TABLE annotations (
    kind TEXT NOT NULL, subject TEXT NOT NULL, people TEXT NOT NULL, value TEXT NOT NULL, author TEXT NOT NULL,
    time INTEGER NOT NULL, PRIMARY KEY (kind, subject, people));
CREATE TABLE realms (population INTEGER NOT NULL, realm TEXT NOT NULL, PRIMARY KEY (population, realm));
ALTER TABLE erased RENAME TO erased_everywhere;
CREATE TABLE erased (population INTEGER NOT NULL, digest BLOB NOT NULL, PRIMARY KEY (population, digest));
INSERT INTO erased SELECT 0, digest FROM erased_everywhere;
DROP TABLE erased_everywhere;
INSERT INTO settings VALUES ('revision', 0), ('epoch', 0);
INSERT INTO settings SELECT 'rules', json_set(
    ifnull((SELECT value FROM settings WHERE name = 'care'), '{}'), '$.smallest_group', value + 0)
    FROM settings WHERE name = 'smallest_group';
DELETE FROM settings WHERE name IN ('care', 'smallest_group');
)");
    database.execute(QString("PRAGMA user_version = %1").arg(formatVersion));
}

} // namespace wayglass
