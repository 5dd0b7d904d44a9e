#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/model/entry.h"

#include <QSet>

#include <atomic>
#include <mutex>
#include <optional>

namespace wayglass {

class Database;

/// The file is encrypted under another passphrase than the one given, or is no project.
class PassphraseError : public Error {
public:
    using Error::Error;
};

/// The project file. Any thread may call it, one call at a time; each call is one transaction.
class Project {
public:
    static std::shared_ptr<Project> open(const QString& path, const QString& passphrase = {});
    /// Makes a file that only its owner can read, encrypted if there is a passphrase. Never overwrites.
    static std::shared_ptr<Project> create(const QString& path, const QString& passphrase = {});
    ~Project();

    const QString& path() const { return m_path; }

    /// The secret that this project's pseudonyms are made with.
    const QByteArray& key() const { return m_key; }

    /// Exported aggregates of WiFi data leave out groups of fewer people.
    int smallestGroup() const;
    void setSmallestGroup(int people);

    bool isEncrypted() const { return m_isEncrypted; }

    /// Writes the whole file anew, and swaps it in at once. An empty passphrase decrypts. Whatever was shelved is lost.
    void changePassphrase(const QString& passphrase);

    /// Oldest first.
    std::vector<EntryInfo> entries() const;
    std::optional<EntryInfo> find(const QString& name) const;
    /// Throws UsageError if there is no such entry.
    EntryInfo info(const QString& name) const;
    /// With all its tables, or with only the one named.
    Entry load(const QString& name, const Progress& progress = {}, const QString& onlyTable = {}) const;
    /// Hands some columns of a log's records to `use` block by block, on all cores, without holding them all.
    void scan(const EntryInfo& data, const QStringList& columns,
              const std::function<void(const Table& block, std::size_t firstRow)>& use) const;
    /// Empty if the entry has no such image.
    QByteArray image(qint64 entryId, const TileKey& key) const;
    /// Replaces an entry of the same name. A result is refused if one of `sources` is no longer in the project.
    EntryInfo save(const Entry& entry, const Progress& progress = {}, const std::vector<qint64>& sources = {});
    void remove(const QString& name);
    /// The results that were made from the entry follow.
    void rename(const QString& name, const QString& newName);

    /// Keeps a copy of the entry, if there is one, in memory while the project is open.
    void shelve(const QString& name);
    /// Brings a shelved entry back with its id, so that the results made from it are no longer outdated.
    void restore(qint64 id, const QString& name);
    /// Without ids, all.
    void forgetShelved(const std::optional<std::vector<qint64>>& ids = {});

    /// Empty if it is not set.
    QString setting(const QString& name) const;
    void setSetting(const QString& name, const QString& value);
    /// Only two kinds of setting may hold pseudonyms: those under "state/" are forgotten, and those under "people/",
    /// which are JSON and too dear to lose, pass through `cleanse`.
    void forgetState(const std::function<QJsonValue(const QJsonValue&)>& cleanse);

    /// `detail` must name no person.
    void logAccess(const QString& action, const QString& detail);
    Table accessLog() const;

    /// Keyed digests of the ids that must stay out of the project.
    QSet<QByteArray> erasedDigests() const;
    void addErasedDigest(const QByteArray& digest);

    /// Makes the calls within `change` one transaction.
    void atomically(const std::function<void()>& change) const;

private:
    Project(const QString& path, const QString& passphrase, bool isNew);
    void connect(const QString& passphrase, bool isNew);
    void checkFormat(bool hasPassphrase) const;

    QString m_path;
    std::unique_ptr<Database> m_database;
    QByteArray m_key;
    std::atomic<bool> m_isEncrypted = false;
    mutable std::recursive_mutex m_mutex;
};

} // namespace wayglass
