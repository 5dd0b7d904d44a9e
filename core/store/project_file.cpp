#include "core/base/ensure.h"
#include "core/base/tr.h"
#include "core/store/block_codec.h"
#include "core/store/database.h"
#include "core/store/project.h"
#include "core/store/schema.h"

#include <QFile>
#include <QFileInfo>
#include <QMessageAuthenticationCode>
#include <QScopeGuard>
#include <QtEndian>

namespace wayglass {

// The part of Project that deals with the file as a whole.

namespace {

/// Deleted records are overwritten, and none is spilled to a temporary file.
constexpr const char* connectionSettings =
    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF";

void createPrivateFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        throw Error(Tr::tr("Cannot create %1: %2").arg(path, file.errorString()));
}

/// The journal needs the folder. A superuser could write in any case, but has set the permissions for a reason.
bool canBeChanged(const QString& path) {
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    return file.isWritable() && QFileInfo(file.path()).isWritable() &&
           file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
}

/// An encrypted project is whole pages of noise, where every exported format is text or starts with its mark.
bool looksLikeProject(const QString& path) {
    constexpr int applicationIdOffset = 68;
    constexpr qint64 pageBytes = 4096;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || file.size() == 0 ||
        file.size() % pageBytes != 0)
        return false;
    const QByteArray page = file.read(pageBytes);
    if (page.size() < pageBytes || page.startsWith("PK\3\4") || page.startsWith("\x89PNG") || page.startsWith("%PDF"))
        return false;
    return qFromBigEndian<qint32>(page.constData() + applicationIdOffset) == applicationId ||
           qCompress(page).size() > pageBytes;
}

} // namespace

Project::Project(const QString& path, const QString& passphrase, bool isNew, const Migration& migrate)
    : m_path(QFileInfo(path).absoluteFilePath()), m_isReadOnly(!canBeChanged(path)) {
    connect(passphrase, isNew);
    if (Statement key(*m_database, "SELECT value FROM settings WHERE name = 'pseudonym_key'"); key.step())
        m_key = QByteArrayView(key.bytes(0)).toByteArray();
    else
        failAsDamaged();
    // A change of passphrase that was cut short leaves a copy, perhaps in plain text.
    removeDraft();
    if (m_database->integer("PRAGMA user_version") < formatVersion)
        upgrade(passphrase, migrate);
}

Project::~Project() = default;

std::shared_ptr<Project> Project::open(const QString& path, const QString& passphrase, const Migration& migrate) {
    if (!QFileInfo(path).isFile())
        throw Error(Tr::tr("There is no project at %1.").arg(path));
    // A passphrase in the environment must not lock the user out of their plain projects.
    const bool isPlain = passphrase.isEmpty() || Database(path, QString()).isReadable();
    return std::shared_ptr<Project>(new Project(path, isPlain ? QString() : passphrase, false, migrate));
}

std::shared_ptr<Project> Project::create(const QString& path, const QString& passphrase) {
    createPrivateFile(path);
    try {
        return std::shared_ptr<Project>(new Project(path, passphrase, true, {}));
    } catch (...) {
        QFile::remove(path);
        throw;
    }
}

void Project::connect(const QString& passphrase, bool isNew) {
    const auto access = m_isReadOnly ? Database::Access::Read : Database::Access::Write;
    m_database = std::make_unique<Database>(m_path, passphrase, access);
    m_isEncrypted = !passphrase.isEmpty();
    if (isNew)
        createSchema(*m_database);
    checkFormat(!passphrase.isEmpty());
    m_database->executeScript(connectionSettings);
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

void Project::upgrade(const QString& passphrase, const Migration& migrate) {
    ensure(migrate != nullptr, "a project of an earlier format is opened with a migration");
    const bool staysAsItIs = std::exchange(m_isReadOnly, false);
    if (staysAsItIs) {
        m_database = std::make_unique<Database>(m_path, Database::InMemory{passphrase});
        m_database->executeScript(connectionSettings);
    }
    atomically([&] {
        // Another program may have been sooner.
        if (m_database->integer("PRAGMA user_version") == formatVersion)
            return;
        upgradeSchema(*m_database);
        migrate(*this);
    });
    m_isReadOnly = staysAsItIs;
}

/// The name follows from the project's secret, so it is nobody else's file.
QString Project::draftPath() const {
    const QByteArray mark = QMessageAuthenticationCode::hash("\x1F"
                                                             "draft",
                                                             m_key, QCryptographicHash::Sha256);
    return QFileInfo(m_path).canonicalFilePath() + "-draft-" + mark.first(8).toHex();
}

void Project::removeDraft() const {
    QFile::remove(draftPath());
    QFile::remove(draftPath() + "-journal");
}

void Project::changePassphrase(const QString& passphrase) {
    const std::scoped_lock lock(m_mutex);
    requireWritable();
    const QString draft = draftPath();
    std::unique_ptr<Database> replaced;
    // No other program may write between the copy and the swap.
    const ExclusiveUse exclusive(*m_database);
    const auto cleanUp = qScopeGuard([&] { removeDraft(); });
    createPrivateFile(draft);
    m_database->copyTo(draft, passphrase);
    {
        const char* const earlier = m_isEncrypted ? "changed" : "set";
        const Database copy(draft, passphrase);
        copy.execute("INSERT INTO access_log VALUES (?, 'passphrase', ?)",
                     {qint64(now()), passphrase.isEmpty() ? "removed" : earlier});
        // The shelf ends with the connection.
        copy.execute("UPDATE settings SET value = value + 1 WHERE name IN ('epoch', 'revision')");
    }
    std::error_code failure;
    std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), QFileInfo(m_path).filesystemCanonicalFilePath(),
                            failure);
    if (failure)
        throw Error(Tr::tr("Cannot write %1: %2").arg(m_path, QString::fromStdString(failure.message())));
    replaced = std::move(m_database);
    connect(passphrase, false);
}

bool Project::hasMoved() const {
    const std::scoped_lock lock(m_mutex);
    return m_database->hasMoved();
}

void Project::requireWritable() const {
    if (m_isReadOnly)
        throw StorageError(Tr::tr("%1 or its folder is read-only.").arg(m_path));
}

void Project::logExport(const QString& what, const QString& file) {
    std::error_code absent;
    // Asked first, since closing the file after a look at it would release this program's locks.
    const bool isThisProject = std::filesystem::equivalent(QFileInfo(file).filesystemFilePath(),
                                                           QFileInfo(m_path).filesystemFilePath(), absent);
    if (isThisProject || looksLikeProject(file))
        throw Error(Tr::tr("%1 is a project, or a link to one. Export to another file.").arg(file));
    logAccess("export", what);
}

} // namespace wayglass
