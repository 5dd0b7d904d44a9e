#include "core/base/ensure.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/model/dependencies.h"
#include "core/model/expiry.h"
#include "core/model/rows.h"
#include "core/store/block_codec.h"
#include "core/store/database.h"
#include "core/store/image_store.h"
#include "core/store/project.h"
#include "core/store/shelf.h"
#include "core/store/table_store.h"

#include <QJsonDocument>

namespace wayglass {

// The part of Project that lists, loads and saves data sets and results.

namespace {

void scanLoaded(Table records, const QStringList& columns, const std::function<void(const Table&, std::size_t)>& use) {
    std::erase_if(records.columns, [&](const Column& column) { return !columns.contains(column.name); });
    const std::vector<Row> rows = indicesBelow(records.rowCount());
    forEachBatch(rows.size(), rowsPerBlock, {}, [&](std::size_t begin, std::size_t end) {
        use(takeRows(records, std::span(rows).subspan(begin, end - begin)), begin);
    });
}

} // namespace

std::vector<EntryInfo> Project::storedEntries() const {
    std::vector<EntryInfo> entries;
    QHash<qint64, std::vector<TableSummary>> tables = summarizeTables(*m_database);
    Statement query(*m_database,
                    "SELECT id, name, is_result, type, zone, facts, parameters, saved FROM entries ORDER BY id");
    const auto object = [&](int column) { return QJsonDocument::fromJson(query.text(column).toUtf8()).object(); };
    while (query.step()) {
        EntryInfo& info = entries.emplace_back(query.integer(0), query.text(1), query.integer(2) != 0, query.text(3),
                                               query.text(4).toUtf8(), object(5), object(6));
        info.saved = query.integer(7);
        info.tables = tables.take(info.id);
    }
    Statement inputs(*m_database,
                     "SELECT role, source_name, source_id IN (SELECT id FROM entries), entry_id FROM inputs");
    while (inputs.step()) {
        const auto result = std::ranges::find(entries, inputs.integer(3), &EntryInfo::id);
        if (result == entries.end())
            continue;
        result->inputs.insert(inputs.text(0), inputs.text(1));
        result->isOutdated |= inputs.integer(2) == 0;
    }
    Dependencies::spreadOutdating(entries);
    return entries;
}

EntryInfo Project::stored(const EntryInfo& listed) const {
    for (const EntryInfo& entry : storedEntries())
        // A log keeps its id when its expired rows are destroyed.
        if (entry.id == listed.id && (listed.expiredBefore || entry.count("rows") == listed.count("rows")))
            return entry;
    throw Superseded(Tr::tr("\"%1\" has changed in the meantime.").arg(listed.name));
}

qint64 Project::idOf(const QString& name) const {
    return m_database->integer("SELECT id FROM entries WHERE name = ?", {name});
}

std::vector<EntryInfo> Project::entries(std::optional<Instant> earliestKept) const {
    std::vector<EntryInfo> entries;
    reading([&] {
        const Revision current = revision();
        const Instant before = earliestKept.value_or(current.earliestKept);
        entries = storedEntries();
        for (EntryInfo& entry : entries) {
            if (oldestRecord(entry).value_or(INT64_MAX) >= before)
                continue;
            entry.expiredBefore = before;
            if (entry.isResult)
                continue;
            auto& [epoch, listed] = m_listedWithoutExpired[entry.id];
            if (epoch != current.epoch || listed.expiredBefore != before || listed.saved != entry.saved)
                listed = load(entry).info;
            epoch = current.epoch;
            listed.name = entry.name;
            entry = listed;
        }
    });
    return entries;
}

std::optional<EntryInfo> Project::find(const QString& name) const {
    const std::vector<EntryInfo> all = entries();
    const EntryInfo* found = entryCalled(name, all);
    return found ? std::optional(*found) : std::nullopt;
}

EntryInfo Project::info(const QString& name) const {
    return requireEntry(name, entries());
}

Entry Project::load(const QString& name, const Progress& progress, const QString& onlyTable) const {
    Entry entry;
    reading([&] { entry = load(info(name), progress, onlyTable); });
    return entry;
}

Entry Project::load(const EntryInfo& entry, const Progress& progress, const QString& onlyTable) const {
    if (entry.isWithheld())
        throw Error(whyWithheld(entry));
    if (!entry.expiredBefore)
        return loadWhole(entry, progress, onlyTable);
    Entry log = loadWhole(entry, progress);
    withholdExpired(log, *entry.expiredBefore, progress.part(1, 1));
    if (log.find(onlyTable))
        std::erase_if(log.tables, [&](const Table& table) { return table.name != onlyTable; });
    return log;
}

Entry Project::loadWhole(const EntryInfo& listed, const Progress& progress, const QString& onlyTable) const {
    Entry entry;
    reading([&] {
        entry.info = stored(listed);
        const bool hasTable = std::ranges::contains(entry.info.tables, onlyTable, &TableSummary::name);
        entry.tables = loadTables(*m_database, entry.info.id, hasTable ? onlyTable : QString(), progress);
    });
    if (entry.tables.empty())
        failAsDamaged();
    return entry;
}

void Project::scan(const EntryInfo& data, const QStringList& columns,
                   const std::function<void(const Table&, std::size_t)>& use) const {
    if (data.expiredBefore)
        return scanLoaded(std::move(load(data, {}, "records").tables.front()), columns, use);
    std::optional<PackedColumns> packed;
    reading([&] { packed.emplace(*m_database, stored(data).id, columns); });
    packed->scan(use);
}

QStringList Project::labels(const EntryInfo& entry, ColumnType type, const QString& column) const {
    QStringList found;
    reading([&] { found = loadLabels(*m_database, stored(entry).id, type, column); });
    return found;
}

QByteArray Project::image(qint64 entryId, const TileKey& key) const {
    const std::scoped_lock lock(m_mutex);
    return loadImage(*m_database, entryId, key);
}

void Project::saveTables(qint64 entryId, const Entry& entry, const Progress& progress) {
    ensure(!entry.info.expiredBefore, "a log is saved whole, with the rows that are withheld");
    const auto count = double(entry.tables.size());
    for (std::size_t index = 0; index < entry.tables.size(); ++index)
        saveTable(*m_database, entryId, entry.tables[index],
                  progress.part(double(index) / count, double(index + 1) / count));
}

void Project::save(const Entry& entry, const Progress& progress) {
    const EntryInfo& from = entry.info;
    ensure(!from.name.isEmpty() && !entry.tables.empty(), "an entry has a name and a table");
    atomically([&] {
        remove(from.name);
        const qint64 id = m_database->integer("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                                              {from.name, from.isResult, from.type, QString::fromUtf8(from.zone),
                                               qint64(now()), jsonText(from.facts), jsonText(from.parameters)});
        for (const auto& [role, source] : from.inputs.asKeyValueRange())
            m_database->execute("INSERT INTO inputs VALUES (?1, ?2, ?3, (SELECT id FROM entries WHERE name = ?3))",
                                {id, role, source});
        saveTables(id, entry, progress);
        saveImages(*m_database, id, entry.images, progress);
        note(Change::EntryStep{id, {}, from.name});
        progress.check();
    });
}

void Project::rewrite(const Entry& entry, const Progress& progress) {
    ensure(!entry.info.facts.contains("withheld_rows"), "a log's stored facts count the rows that are withheld");
    atomically([&] {
        const qint64 id = idOf(entry.info.name);
        ensure(id != 0, "what is rewritten is in the project");
        m_database->execute("UPDATE entries SET facts = ? WHERE id = ?", {jsonText(entry.info.facts), id});
        if (!entry.tables.empty()) {
            dropTables(*m_database, id);
            saveTables(id, entry, progress);
        }
        startEpoch();
    });
}

void Project::outdateResultsOf(const QString& name) {
    atomically([&] {
        m_database->execute("UPDATE inputs SET source_id = NULL WHERE source_id = ?", {idOf(name)});
        note(Change::LastingStep());
    });
}

void Project::remove(const QString& name) {
    atomically([&] {
        const qint64 id = idOf(name);
        if (id == 0)
            return;
        if (m_keepsChanges)
            shelveEntry(*m_database, id);
        dropTables(*m_database, id);
        m_database->execute("DELETE FROM entries WHERE id = ?", {id});
        note(Change::EntryStep{id, name, {}});
    });
}

void Project::rename(const QString& name, const QString& newName) {
    atomically([&] {
        const qint64 id = idOf(name);
        ensure(id != 0, "what is renamed is in the project");
        m_database->execute("UPDATE entries SET name = ? WHERE id = ?", {newName, id});
        m_database->execute("UPDATE inputs SET source_name = ? WHERE source_name = ?", {newName, name});
        note(Change::EntryStep{id, name, newName});
    });
}

} // namespace wayglass
