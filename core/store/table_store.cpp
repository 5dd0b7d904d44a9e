#include "core/store/table_store.h"

#include "core/base/ensure.h"
#include "core/base/parallel.h"
#include "core/model/label_index.h"
#include "core/store/block_codec.h"
#include "core/store/database.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wayglass {

namespace {

const QStringList& columnTypeIds() {
    static const QStringList ids{"integer", "real", "time", "text", "person", "identifier", "attribute"};
    return ids;
}

std::size_t blocksFor(std::size_t rows) {
    return (rows + rowsPerBlock - 1) / rowsPerBlock;
}

template <class Values>
auto blockOf(Values& values, std::size_t block) {
    return std::span(values).subspan(block * rowsPerBlock,
                                     std::min(rowsPerBlock, values.size() - block * rowsPerBlock));
}

void saveBlocks(const Database& database, qint64 tableId, const Table& table, const Progress& progress) {
    const std::size_t perColumn = blocksFor(table.rowCount());
    std::vector<QByteArray> blocks(perColumn * table.columns.size());
    forEachIndex(blocks.size(), 1, progress.part(0, 0.7), [&](std::size_t index) {
        const Column& column = table.columns[index / perColumn];
        blocks[index] =
            column.withValues([&](auto values) { return encodeBlock(blockOf(column.*values, index % perColumn)); });
    });
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        progress.check();
        database.execute("INSERT INTO blocks VALUES (?, ?, ?, ?)",
                         {tableId, qint64(index / perColumn), qint64(index % perColumn), blocks[index]});
    }
}

std::vector<QByteArray> readBlocks(const Database& database, qint64 tableId, std::size_t position, std::size_t rows) {
    std::vector<QByteArray> blocks;
    Statement query(database, "SELECT data FROM blocks WHERE table_id = ? AND position = ? ORDER BY block",
                    {tableId, qint64(position)});
    while (query.step())
        blocks.push_back(QByteArrayView(query.bytes(0)).toByteArray());
    if (blocks.size() != blocksFor(rows))
        failAsDamaged();
    return blocks;
}

void decodeInto(const QByteArray& packed, Column& column, std::size_t block) {
    column.withValues([&](auto values) { decodeBlock(packed, blockOf(column.*values, block)); });
    // Adding one turns `noCode` into 0.
    Code highest = 0;
    for (const Code code : column.isCoded() ? blockOf(column.codes, block) : std::span<Code>())
        highest = std::max(highest, code + 1);
    if (highest > column.labels.size())
        failAsDamaged();
}

void loadBlocks(const Database& database, qint64 tableId, std::size_t rows, Table& table, const Progress& progress) {
    std::vector<std::vector<QByteArray>> blocks;
    for (std::size_t position = 0; position < table.columns.size(); ++position)
        blocks.push_back(readBlocks(database, tableId, position, rows));
    const std::size_t perColumn = blocksFor(rows);
    forEachIndex(table.columns.size(), 1, progress.part(0, 0.3),
                 [&](std::size_t index) { table.columns[index].appendMissing(rows); });
    forEachIndex(blocks.size() * perColumn, 1, progress.part(0.3, 1), [&](std::size_t index) {
        decodeInto(blocks[index / perColumn][index % perColumn], table.columns[index / perColumn], index % perColumn);
    });
}

void saveRows(const Database& database, qint64 tableId, const Table& table, const Progress& progress) {
    QStringList definitions;
    std::vector<QByteArrayList> labels;
    for (const Column& column : table.columns) {
        const char* type = column.isCoded() ? " TEXT" : column.type == ColumnType::Real ? " REAL" : " INTEGER";
        definitions.push_back(quotedName(column.name) + type);
        labels.emplace_back();
        for (const QString& label : column.labels)
            labels.back().push_back(label.toUtf8());
    }
    database.execute(QString("CREATE TABLE %1 (%2)").arg(sqlNameOf(tableId), definitions.join(", ")));
    Statement insert(
        database,
        QString("INSERT INTO %1 VALUES (%2)").arg(sqlNameOf(tableId), QStringList(definitions.size(), "?").join(',')));
    for (std::size_t row = 0, rows = table.rowCount(); row < rows; ++row) {
        if (row % 4096 == 0)
            progress.advance(double(row) / double(rows));
        for (int index = 0; index < definitions.size(); ++index) {
            const Column& column = table.columns[index];
            if (column.isMissing(row))
                insert.bindNull(index);
            else if (column.isCoded())
                insert.bindText(index, labels[index].at(column.codes[row]));
            else if (column.type == ColumnType::Real)
                insert.bindReal(index, column.reals[row]);
            else
                insert.bindInteger(index, column.integers[row]);
        }
        insert.step();
    }
}

/// Whether the labels follow from the values, and so need no saving beside an SQL table.
bool hasTidyLabels(const Column& column) {
    if (!column.isCoded())
        return true;
    Column tidy = column;
    tidy.tidyLabels();
    return tidy.labels == column.labels;
}

/// A code means after loading what it meant before saving, however the table is stored.
void restoreCodes(Column& column, const QStringList& savedLabels) {
    if (savedLabels.isEmpty()) {
        column.tidyLabels();
        return;
    }
    const std::vector<Code> savedCodes = column.codesAmong(savedLabels);
    if (std::ranges::contains(savedCodes, noCode))
        failAsDamaged();
    for (Code& code : column.codes)
        code = code == noCode ? noCode : savedCodes[code];
    column.labels = savedLabels;
}

void loadRows(const Database& database, qint64 tableId, Table& table, const Progress& progress) {
    std::vector<LabelIndex> labels(table.columns.size());
    std::vector<QStringList> savedLabels;
    for (Column& column : table.columns)
        savedLabels.push_back(std::exchange(column.labels, {}));
    // A scan of a whole table returns its rows as they were inserted; a user's column may hide the name "rowid".
    Statement query(database, "SELECT * FROM " + sqlNameOf(tableId));
    while (query.step()) {
        progress.check();
        for (int index = 0; index < std::ssize(table.columns); ++index) {
            Column& column = table.columns[index];
            if (query.isNull(index))
                column.appendMissing();
            else if (column.isCoded())
                labels[index].append(column, query.bytes(index));
            else if (column.type == ColumnType::Real)
                column.reals.push_back(query.real(index));
            else
                column.integers.push_back(query.integer(index));
        }
    }
    for (std::size_t index = 0; index < table.columns.size(); ++index)
        restoreCodes(table.columns[index], savedLabels[index]);
}

QStringList labelsInJson(std::string_view json) {
    const QJsonArray stored = QJsonDocument::fromJson(QByteArrayView(json).toByteArray()).array();
    QStringList labels;
    for (const auto& label : stored)
        labels.push_back(label.toString());
    return labels;
}

std::vector<Column> loadColumns(const Database& database, qint64 tableId) {
    std::vector<Column> columns;
    Statement query(database, "SELECT name, type, labels FROM columns WHERE table_id = ? ORDER BY position", {tableId});
    while (query.step()) {
        const qsizetype type = columnTypeIds().indexOf(query.text(1));
        if (type < 0)
            failAsDamaged();
        columns.emplace_back(query.text(0), ColumnType(type)).labels = labelsInJson(query.bytes(2));
    }
    return columns;
}

} // namespace

QString sqlNameOf(qint64 tableId) {
    return QString("rows_%1").arg(tableId);
}

void saveTable(const Database& database, qint64 entryId, const Table& table, const Progress& progress) {
    const qint64 tableId =
        database.integer("INSERT INTO tables (entry_id, name, row_count, is_bulk) VALUES (?, ?, ?, ?) RETURNING id",
                         {entryId, table.name, qint64(table.rowCount()), table.bulk});
    qint64 position = 0;
    for (const Column& column : table.columns) {
        ensure(column.size() == table.rowCount(), "the columns of a table are equally long");
        const bool savesLabels = table.bulk || !hasTidyLabels(column);
        const QJsonDocument labels(QJsonArray::fromStringList(savesLabels ? column.labels : QStringList()));
        database.execute("INSERT INTO columns VALUES (?, ?, ?, ?, ?)",
                         {tableId, position++, column.name, columnTypeIds()[int(column.type)],
                          QString::fromUtf8(labels.toJson(QJsonDocument::Compact))});
    }
    (table.bulk ? saveBlocks : saveRows)(database, tableId, table, progress);
}

std::vector<Table> loadTables(const Database& database, qint64 entryId, const QString& only, const Progress& progress) {
    std::vector<Table> tables;
    Statement query(
        database,
        "SELECT id, name, row_count, is_bulk FROM tables WHERE entry_id = ?1 AND ?2 IN ('', name) ORDER BY id",
        {entryId, only});
    while (query.step()) {
        Table& table =
            tables.emplace_back(query.text(1), loadColumns(database, query.integer(0)), query.integer(3) != 0);
        if (table.bulk)
            loadBlocks(database, query.integer(0), query.integer(2), table, progress);
        else
            loadRows(database, query.integer(0), table, progress);
    }
    return tables;
}

PackedColumns::PackedColumns(const Database& database, qint64 entryId, const QStringList& names) {
    const qint64 tableId = database.integer("SELECT min(id) FROM tables WHERE entry_id = ?", {entryId});
    m_rows = database.integer("SELECT row_count FROM tables WHERE id = ?", {tableId});
    const std::vector<Column> all = loadColumns(database, tableId);
    for (std::size_t position = 0; position < all.size(); ++position) {
        if (names.contains(all[position].name)) {
            m_columns.push_back(all[position]);
            m_blocks.push_back(readBlocks(database, tableId, position, m_rows));
        }
    }
}

void PackedColumns::scan(const std::function<void(const Table&, std::size_t)>& use) const {
    forEachBatch(blocksFor(m_rows), 8, {}, [&](std::size_t begin, std::size_t end) {
        Table table{.columns = m_columns};
        for (std::size_t block = begin; block < end; ++block) {
            for (std::size_t index = 0; index < m_columns.size(); ++index) {
                Column& column = table.columns[index];
                column.withValues([&](auto values) {
                    (column.*values).resize(std::min(rowsPerBlock, m_rows - block * rowsPerBlock));
                });
                decodeInto(m_blocks[index][block], column, 0);
            }
            use(table, block * rowsPerBlock);
        }
    });
}

QStringList loadLabels(const Database& database, qint64 entryId, ColumnType type, const QString& column) {
    QStringList labels;
    Statement columns(database,
                      "SELECT t.id, t.is_bulk, c.name, c.labels FROM tables t JOIN columns c ON c.table_id = t.id "
                      "WHERE t.entry_id = ?1 AND c.type = ?2 AND ?3 IN ('', c.name)",
                      {entryId, columnTypeIds()[int(type)], column});
    while (columns.step()) {
        labels += labelsInJson(columns.bytes(3));
        if (columns.integer(1) != 0)
            continue;
        Statement values(database, QString("SELECT DISTINCT %1 FROM %2 WHERE %1 NOT NULL")
                                       .arg(quotedName(columns.text(2)), sqlNameOf(columns.integer(0))));
        while (values.step())
            labels << values.text(0);
    }
    labels.removeDuplicates();
    return labels;
}

QHash<qint64, std::vector<TableSummary>> summarizeTables(const Database& database) {
    QHash<qint64, std::vector<TableSummary>> byEntry;
    Statement query(database, "SELECT t.name, t.row_count, c.name, c.position, t.entry_id FROM tables t "
                              "JOIN columns c ON c.table_id = t.id ORDER BY t.id, c.position");
    while (query.step()) {
        std::vector<TableSummary>& tables = byEntry[query.integer(4)];
        if (tables.empty() || query.integer(3) == 0)
            tables.emplace_back(query.text(0), query.integer(1));
        tables.back().columns.push_back(query.text(2));
    }
    return byEntry;
}

void dropTables(const Database& database, qint64 entryId) {
    while (const qint64 tableId = database.integer("SELECT id FROM tables WHERE entry_id = ?", {entryId})) {
        database.execute("DROP TABLE IF EXISTS " + sqlNameOf(tableId));
        database.execute("DELETE FROM tables WHERE id = ?", {tableId});
    }
}

} // namespace wayglass
