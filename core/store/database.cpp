#include "core/store/database.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/wiping_vfs.h"

#include <QFileInfo>
#include <QScopeGuard>

#define SQLITE_HAS_CODEC
#include <sqlite3.h>

namespace wayglass {

namespace {

/// An absolute path cannot be taken for a "file:" URI or for ":memory:".
QByteArray sqlitePath(const QString& path) {
    return QFileInfo(path).absoluteFilePath().toUtf8();
}

} // namespace

void Database::open(const QByteArray& name, int mode) {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(name.constData(), &handle, mode | SQLITE_OPEN_NOMUTEX, wipingFileSystem());
    m_handle.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, 5000);
}

Database::Database(const QString& path, const Foreign& foreign)
    : m_path(path), m_foreign(foreign), m_handle(nullptr, sqlite3_close_v2) {
    open(sqlitePath(path), SQLITE_OPEN_READONLY);
    executeScript("PRAGMA trusted_schema = OFF");
    sqlite3_progress_handler(
        m_handle.get(), 100'000,
        [](void* state) {
            auto* const limits = static_cast<Foreign*>(state);
            return int(limits->progress.isCancelled() || --limits->roundsLeft < 0);
        },
        &m_foreign);
}

Database::Database(const QString& path, const InMemory& copy) : m_path(path), m_handle(nullptr, sqlite3_close_v2) {
    open(":memory:", SQLITE_OPEN_READWRITE);
    exchangeWith(QString::fromUtf8(sqlitePath(path)), copy.passphrase, "other", "main");
}

Database::Database(const QString& path, const QString& passphrase, Access access)
    : m_path(path), m_handle(nullptr, sqlite3_close_v2) {
    open(sqlitePath(path), access == Access::Write ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY);
    if (!passphrase.isEmpty()) {
        executeScript("PRAGMA cipher_log_level = NONE");
        const QByteArray key = passphrase.normalized(QString::NormalizationForm_C).toUtf8();
        check(sqlite3_key(m_handle.get(), key.constData(), int(key.size())));
    }
}

void Database::check(int status) const {
    switch (status) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return;
    case SQLITE_BUSY:
        throw StorageError(
            Tr::tr("%1 is being changed by another program. Try again when it has finished.").arg(m_path));
    case SQLITE_FULL:
        throw StorageError(Tr::tr("The disk that holds %1 is full. The project is unchanged.").arg(m_path));
    case SQLITE_READONLY:
        if (sqlite3_extended_errcode(m_handle.get()) == SQLITE_READONLY_DBMOVED)
            throw StorageError(Tr::tr("%1 has been moved, or replaced by another program. Open it again.").arg(m_path));
        throw StorageError(Tr::tr("%1 or its folder is read-only.").arg(m_path));
    case SQLITE_IOERR:
        throw StorageError(
            Tr::tr("Cannot read or write %1. Its disk may be full or faulty. The project is unchanged.").arg(m_path));
    case SQLITE_CORRUPT:
        throw StorageError(Tr::tr("%1 is damaged or incomplete. Use a backup, or copy it again.").arg(m_path));
    default:
        throw StorageError(
            Tr::tr("Cannot use the project %1: %2").arg(m_path, QString::fromUtf8(sqlite3_errmsg(m_handle.get()))));
    }
}

void Database::execute(const QString& sql, const QVariantList& values) const {
    Statement(*this, sql, values).step();
}

void Database::executeScript(const char* sql) const {
    check(sqlite3_exec(m_handle.get(), sql, nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(const QString& sql, const QVariantList& values) const {
    Statement query(*this, sql, values);
    return query.step() ? query.integer(0) : 0;
}

bool Database::isReadable() const {
    const int status = sqlite3_exec(m_handle.get(), "SELECT count(*) FROM sqlite_schema", nullptr, nullptr, nullptr);
    if (status != SQLITE_NOTADB)
        check(status);
    return status == SQLITE_OK;
}

bool Database::hasMoved() const {
    int hasMoved = 0;
    sqlite3_file_control(m_handle.get(), "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved);
    return hasMoved != 0;
}

void Database::copyTo(const QString& path, const QString& passphrase) const {
    exchangeWith(path, passphrase, "main", "other");
}

void Database::exchangeWith(const QString& path, const QString& passphrase, const QString& from,
                            const QString& to) const {
    execute("ATTACH ? AS other KEY ?", {path, passphrase.normalized(QString::NormalizationForm_C)});
    const auto detach = qScopeGuard([&] { sqlite3_exec(m_handle.get(), "DETACH other", nullptr, nullptr, nullptr); });
    // Only the copy is written to.
    Transaction transaction(*this, Transaction::Use::Read);
    execute("SELECT sqlcipher_export(?, ?)", {to, from});
    for (const QString pragma : {"application_id", "user_version"}) {
        const std::int64_t value = integer(QString("PRAGMA %1.%2").arg(from, pragma));
        execute(QString("PRAGMA %1.%2 = %3").arg(to, pragma).arg(value));
    }
    transaction.commit();
}

ExclusiveUse::ExclusiveUse(const Database& database) : m_database(database) {
    auto failure = qScopeGuard([&] { end(); });
    database.executeScript("PRAGMA main.locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
    failure.dismiss();
}

ExclusiveUse::~ExclusiveUse() {
    end();
}

void ExclusiveUse::end() const {
    // The lock goes with the next read.
    sqlite3_exec(m_database.m_handle.get(), "PRAGMA main.locking_mode = NORMAL; SELECT count(*) FROM sqlite_schema",
                 nullptr, nullptr, nullptr);
}

Statement::Statement(const Database& database, const QString& sql, QVariantList values)
    : m_database(database), m_values(std::move(values)), m_handle(nullptr, sqlite3_finalize) {
    sqlite3_stmt* handle = nullptr;
    database.check(sqlite3_prepare_v2(database.m_handle.get(), sql.toUtf8().constData(), -1, &handle, nullptr));
    m_handle.reset(handle);
    for (int parameter = 0; parameter < m_values.size(); ++parameter) {
        QVariant& value = m_values[parameter];
        if (value.typeId() == QMetaType::QString) {
            value = value.toString().toUtf8();
            bindText(parameter, get<QByteArray>(value).constData());
        } else if (value.typeId() == QMetaType::QByteArray) {
            const QByteArray& blob = get<QByteArray>(value);
            database.check(sqlite3_bind_blob64(handle, parameter + 1, blob.constData(), blob.size(), SQLITE_STATIC));
        } else {
            bindInteger(parameter, value.toLongLong());
        }
    }
}

void Statement::bindNull(int parameter) {
    sqlite3_bind_null(m_handle.get(), parameter + 1);
}

void Statement::bindInteger(int parameter, std::int64_t value) {
    sqlite3_bind_int64(m_handle.get(), parameter + 1, value);
}

void Statement::bindReal(int parameter, double value) {
    sqlite3_bind_double(m_handle.get(), parameter + 1, value);
}

void Statement::bindText(int parameter, QByteArrayView utf8) {
    sqlite3_bind_text(m_handle.get(), parameter + 1, utf8.data(), int(utf8.size()), SQLITE_STATIC);
}

bool Statement::step() {
    if (sqlite3_step(m_handle.get()) == SQLITE_ROW)
        return true;
    m_database.check(sqlite3_reset(m_handle.get()));
    return false;
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(m_handle.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(m_handle.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(m_handle.get(), column);
}

std::string_view Statement::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_handle.get(), column));
    return {data, std::size_t(sqlite3_column_bytes(m_handle.get(), column))};
}

Transaction::Transaction(const Database& database, Use use)
    : m_database(database), m_isOutermost(sqlite3_get_autocommit(database.m_handle.get()) != 0) {
    // A reader that turns writer cannot wait for another program's lock, so a writer takes its own at once.
    database.executeScript(!m_isOutermost ? "SAVEPOINT change" : use == Use::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    // After a full disk or an I/O error this fails, since SQLite has rolled back by itself.
    if (!m_committed)
        sqlite3_exec(m_database.m_handle.get(), m_isOutermost ? "ROLLBACK" : "ROLLBACK TO change; RELEASE change",
                     nullptr, nullptr, nullptr);
}

void Transaction::commit() {
    m_database.executeScript(m_isOutermost ? "COMMIT" : "RELEASE change");
    m_committed = true;
}

QString quotedName(QString name) {
    return '"' + name.replace('"', "\"\"") + '"';
}

} // namespace wayglass
