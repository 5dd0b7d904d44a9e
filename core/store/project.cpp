#include "core/store/project.h"

#include "core/base/tr.h"
#include "core/store/block_codec.h"
#include "core/store/database.h"
#include "core/store/image_store.h"
#include "core/store/schema.h"
#include "core/store/shelf.h"
#include "core/store/table_store.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QScopeGuard>

namespace wayglass {

namespace {

/// Where a project is written under its new passphrase, before it takes the old file's place.
QString draftPathOf(const QString& path) {
    return QFileInfo(path).canonicalFilePath() + "-draft";
}

void createPrivateFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        throw Error(Tr::tr("Cannot create %1: %2").arg(path, file.errorString()));
}

void removeDraft(const QString& path) {
    QFile::remove(draftPathOf(path));
    QFile::remove(draftPathOf(path) + "-journal");
}

} // namespace

Project::Project(const QString& path, const QString& passphrase, bool isNew)
    : m_path(QFileInfo(path).absoluteFilePath()) {
    connect(passphrase, isNew);
    // A change of passphrase that was cut short leaves a copy, perhaps in plain text.
    removeDraft(m_path);
    Statement key(*m_database, "SELECT value FROM settings WHERE name = 'pseudonym_key'");
    if (!key.step())
        failAsDamaged();
    m_key = QByteArrayView(key.bytes(0)).toByteArray();
}

Project::~Project() = default;

void Project::connect(const QString& passphrase, bool isNew) {
    m_database = std::make_unique<Database>(m_path, passphrase);
    m_isEncrypted = !passphrase.isEmpty();
    if (isNew)
        createSchema(*m_database);
    checkFormat(!passphrase.isEmpty());
    // Deleted records are overwritten, and none is spilled to a temporary file.
    m_database->executeScript(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF");
}

void Project::changePassphrase(const QString& passphrase) {
    const std::scoped_lock lock(m_mutex);
    const QString draft = draftPathOf(m_path);
    std::unique_ptr<Database> replaced;
    // No other program may write between the copy and the swap.
    const ExclusiveUse exclusive(*m_database);
    const auto cleanUp = qScopeGuard([&] { removeDraft(m_path); });
    createPrivateFile(draft);
    m_database->copyTo(draft, passphrase);
    Database(draft, passphrase)
        .execute("INSERT INTO access_log VALUES (?, 'passphrase', ?)", {qint64(now()), passphrase.isEmpty() ? "removed"
                                                                                       : m_isEncrypted      ? "changed"
                                                                                                            : "set"});
    std::error_code failure;
    std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), QFileInfo(m_path).filesystemCanonicalFilePath(),
                            failure);
    if (failure)
        throw Error(Tr::tr("Cannot write %1: %2").arg(m_path, QString::fromStdString(failure.message())));
    replaced = std::move(m_database);
    connect(passphrase, false);
}

int Project::smallestGroup() const {
    return setting("smallest_group").toInt();
}

void Project::setSmallestGroup(int people) {
    atomically([&] { m_database->execute("UPDATE settings SET value = ? WHERE name = 'smallest_group'", {people}); });
}

void Project::checkFormat(bool hasPassphrase) const {
    if (!m_database->isReadable())
        throw PassphraseError((hasPassphrase ? Tr::tr("The passphrase does not open %1.")
                                             : Tr::tr("%1 needs a passphrase, or is not a Wayglass project."))
                                  .arg(m_path));
    if (m_database->integer("PRAGMA application_id") != applicationId)
        throw Error(Tr::tr("%1 is not a Wayglass project.").arg(m_path));
    if (m_database->integer("PRAGMA user_version") > formatVersion)
        throw Error(Tr::tr("%1 was written by a newer Wayglass. Update Wayglass to open it.").arg(m_path));
}

std::shared_ptr<Project> Project::open(const QString& path, const QString& passphrase) {
    if (!QFileInfo(path).isFile())
        throw Error(Tr::tr("There is no project at %1.").arg(path));
    // A passphrase in the environment must not lock the user out of their plain projects.
    const bool isPlain = passphrase.isEmpty() || Database(path, QString()).isReadable();
    return std::shared_ptr<Project>(new Project(path, isPlain ? QString() : passphrase, false));
}

std::shared_ptr<Project> Project::create(const QString& path, const QString& passphrase) {
    createPrivateFile(path);
    try {
        return std::shared_ptr<Project>(new Project(path, passphrase, true));
    } catch (...) {
        QFile::remove(path);
        throw;
    }
}

void Project::atomically(const std::function<void()>& change) const {
    const std::scoped_lock lock(m_mutex);
    Transaction transaction(*m_database);
    change();
    transaction.commit();
}

std::vector<EntryInfo> Project::entries() const {
    std::vector<EntryInfo> entries;
    atomically([&] {
        Statement query(*m_database,
                        "SELECT id, name, is_result, type, zone, facts, parameters, saved FROM entries ORDER BY id");
        const auto object = [&](int column) { return QJsonDocument::fromJson(query.text(column).toUtf8()).object(); };
        while (query.step()) {
            EntryInfo& info = entries.emplace_back(query.integer(0), query.text(1), query.integer(2) != 0,
                                                   query.text(3), query.text(4).toUtf8(), object(5), object(6));
            info.saved = query.integer(7);
            info.tables = summarizeTables(*m_database, info.id);
            Statement inputs(
                *m_database,
                "SELECT role, source_name, source_id IN (SELECT id FROM entries) FROM inputs WHERE entry_id = ?",
                {info.id});
            while (inputs.step()) {
                info.inputs.insert(inputs.text(0), inputs.text(1));
                info.isOutdated |= inputs.integer(2) == 0;
            }
        }
    });
    return entries;
}

std::optional<EntryInfo> Project::find(const QString& name) const {
    for (EntryInfo& info : entries())
        if (info.name == name)
            return info;
    return std::nullopt;
}

EntryInfo Project::info(const QString& name) const {
    QStringList names;
    for (EntryInfo& info : entries()) {
        if (info.name == name)
            return info;
        names.push_back(info.name);
    }
    throw UsageError(Tr::tr("The project has nothing called \"%1\". It has: %2.").arg(name, names.join(", ")));
}

Entry Project::load(const QString& name, const Progress& progress, const QString& onlyTable) const {
    Entry entry;
    atomically([&] {
        entry.info = info(name);
        const bool hasTable = std::ranges::contains(entry.info.tables, onlyTable, &TableSummary::name);
        entry.tables = loadTables(*m_database, entry.info.id, hasTable ? onlyTable : QString(), progress);
    });
    if (entry.tables.empty())
        failAsDamaged();
    return entry;
}

void Project::scan(const EntryInfo& data, const QStringList& columns,
                   const std::function<void(const Table&, std::size_t)>& use) const {
    std::optional<PackedColumns> packed;
    atomically([&] {
        if (m_database->integer("SELECT count(*) FROM entries WHERE id = ?", {data.id}) == 0)
            throw Error(Tr::tr("\"%1\" has changed in the meantime.").arg(data.name));
        packed.emplace(*m_database, data.id, columns);
    });
    packed->scan(use);
}

QByteArray Project::image(qint64 entryId, const TileKey& key) const {
    const std::scoped_lock lock(m_mutex);
    return loadImage(*m_database, entryId, key);
}

QString Project::setting(const QString& name) const {
    const std::scoped_lock lock(m_mutex);
    Statement query(*m_database, "SELECT value FROM settings WHERE name = ?", {name});
    return query.step() ? query.text(0) : QString();
}

void Project::setSetting(const QString& name, const QString& value) {
    atomically([&] { m_database->execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value}); });
}

void Project::forgetState(const std::function<QJsonValue(const QJsonValue&)>& cleanse) {
    atomically([&] {
        m_database->execute("DELETE FROM settings WHERE name LIKE 'state/%'");
        QStringList names;
        for (Statement query(*m_database, "SELECT name FROM settings WHERE name LIKE 'people/%'"); query.step();)
            names << query.text(0);
        for (const QString& name : std::as_const(names))
            setSetting(name, jsonText(cleanse(QJsonValue::fromVariant(
                                 QJsonDocument::fromJson(setting(name).toUtf8()).toVariant()))));
    });
}

EntryInfo Project::save(const Entry& entry, const Progress& progress, const std::vector<qint64>& sources) {
    EntryInfo saved;
    atomically([&] {
        for (const qint64 source : sources)
            if (m_database->integer("SELECT count(*) FROM entries WHERE id = ?", {source}) == 0)
                throw Error(Tr::tr("The data changed while this was running. Run it again."));
        const EntryInfo& from = entry.info;
        remove(from.name);
        const qint64 id = m_database->integer("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                                              {from.name, from.isResult, from.type, QString::fromUtf8(from.zone),
                                               qint64(now()), jsonText(from.facts), jsonText(from.parameters)});
        for (const auto& [role, source] : from.inputs.asKeyValueRange())
            m_database->execute("INSERT INTO inputs VALUES (?1, ?2, ?3, (SELECT id FROM entries WHERE name = ?3))",
                                {id, role, source});
        const auto count = double(entry.tables.size());
        for (std::size_t index = 0; index < entry.tables.size(); ++index)
            saveTable(*m_database, id, entry.tables[index],
                      progress.part(double(index) / count, double(index + 1) / count));
        saveImages(*m_database, id, entry.images, progress);
        saved = info(from.name);
        progress.check();
    });
    return saved;
}

void Project::remove(const QString& name) {
    atomically([&] {
        dropTables(*m_database, m_database->integer("SELECT id FROM entries WHERE name = ?", {name}));
        m_database->execute("DELETE FROM entries WHERE name = ?", {name});
    });
}

void Project::rename(const QString& name, const QString& newName) {
    atomically([&] {
        m_database->execute("UPDATE entries SET name = ? WHERE name = ?", {newName, name});
        m_database->execute("UPDATE inputs SET source_name = ? WHERE source_name = ?", {newName, name});
    });
}

void Project::shelve(const QString& name) {
    atomically([&] {
        if (const std::optional<EntryInfo> entry = find(name))
            shelveEntry(*m_database, entry->id);
    });
}

void Project::restore(qint64 id, const QString& name) {
    atomically([&] {
        if (!restoreEntry(*m_database, id, name))
            throw Error(Tr::tr("This can no longer be undone, because records have been erased or set aside since."));
    });
}

void Project::forgetShelved(const std::optional<std::vector<qint64>>& ids) {
    atomically([&] { dropFromShelf(*m_database, ids); });
}

void Project::logAccess(const QString& action, const QString& detail) {
    atomically(
        [&] { m_database->execute("INSERT INTO access_log VALUES (?, ?, ?)", {qint64(now()), action, detail}); });
}

Table Project::accessLog() const {
    std::vector<Instant> times;
    QStringList actions;
    QStringList details;
    atomically([&] {
        Statement query(*m_database, "SELECT time, action, detail FROM access_log ORDER BY rowid");
        while (query.step()) {
            times.push_back(query.integer(0));
            actions.push_back(query.text(1));
            details.push_back(query.text(2));
        }
    });
    return {
        "access_log",
        {makeColumn<ColumnType::Time>("time", times), textColumn("action", actions), textColumn("detail", details)}};
}

QSet<QByteArray> Project::erasedDigests() const {
    QSet<QByteArray> digests;
    atomically([&] {
        Statement query(*m_database, "SELECT digest FROM erased");
        while (query.step())
            digests.insert(QByteArrayView(query.bytes(0)).toByteArray());
    });
    return digests;
}

void Project::addErasedDigest(const QByteArray& digest) {
    atomically([&] { m_database->execute("INSERT OR IGNORE INTO erased VALUES (?)", {digest}); });
}

} // namespace wayglass
