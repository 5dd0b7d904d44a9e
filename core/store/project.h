#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/model/entry.h"
#include "core/model/person.h"
#include "core/store/change.h"

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <typeindex>

namespace wayglass {

class Database;

/// The file is encrypted under another passphrase than the one given, or is no project.
class PassphraseError : public Error {
public:
    using Error::Error;
};

/// Tells a window what it must show anew, whichever program made the change.
struct Revision {
    /// Rises with each change to the entries, annotations or rules.
    qint64 number = 0;
    /// Rises when records are destroyed, set aside or given to other people. Nothing read before may then be shown, and
    /// no earlier change reverted.
    qint64 epoch = 0;
    Instant earliestKept = INT64_MIN;

    bool operator==(const Revision&) const = default;
};

/// A keyed digest of what must stay out of a population. Population 0 stands for all.
using ErasedDigest = std::pair<Population, QByteArray>;

/// The project file. Any thread may call it, one call at a time; each call is one transaction. Reading changes nothing.
/// Work that takes long is staged in a Draft, so that it does not hold the lock.
class Project {
public:
    /// Brings the contents of an earlier format up to date, in the transaction that upgrades its schema.
    using Migration = std::function<void(Project&)>;

    /// Only with a `migrate` can an earlier format be opened: see `openProject`.
    static std::shared_ptr<Project> open(const QString& path, const QString& passphrase = {},
                                         const Migration& migrate = {});
    /// Makes a file that only its owner can read, encrypted if there is a passphrase. Never overwrites.
    static std::shared_ptr<Project> create(const QString& path, const QString& passphrase = {});
    ~Project();

    const QString& path() const { return m_path; }

    /// The secret that this project's pseudonyms are made with.
    const QByteArray& key() const { return m_key; }

    /// It can then be looked at and exported from, and no access is logged.
    bool isReadOnly() const { return m_isReadOnly; }

    /// Throws StorageError if it is read-only.
    void requireWritable() const;

    bool isEncrypted() const { return m_isEncrypted; }

    /// Writes the whole file anew, and swaps it in at once. An empty passphrase decrypts. Starts an epoch.
    void changePassphrase(const QString& passphrase);
    /// Whether another program has replaced, moved or deleted the file.
    bool hasMoved() const;

    Revision revision() const;
    void startEpoch();

    /// Oldest first, and without expired records. `earliestKept` stands in for the retention rule.
    std::vector<EntryInfo> entries(std::optional<Instant> earliestKept = {}) const;
    std::optional<EntryInfo> find(const QString& name) const;
    /// Throws UsageError if there is no such entry.
    EntryInfo info(const QString& name) const;
    /// With all its tables, or with only the one named. Throws Error for a result that is withheld.
    Entry load(const QString& name, const Progress& progress = {}, const QString& onlyTable = {}) const;
    /// As it was listed. Throws Superseded if it has been replaced or deleted since.
    Entry load(const EntryInfo& entry, const Progress& progress = {}, const QString& onlyTable = {}) const;
    /// With all that is withheld, for changing it.
    Entry loadWhole(const EntryInfo& listed, const Progress& progress = {}, const QString& onlyTable = {}) const;
    /// Hands some columns of a log's records to `use` block by block, on all cores, without holding them all.
    void scan(const EntryInfo& data, const QStringList& columns,
              const std::function<void(const Table& block, std::size_t firstRow)>& use) const;
    /// Of all columns of a type, or of those of one name, withheld or not. It reads no block.
    QStringList labels(const EntryInfo& entry, ColumnType type, const QString& column = {}) const;
    /// Empty if the entry has no such image.
    QByteArray image(qint64 entryId, const TileKey& key) const;

    /// Replaces an entry of the same name, which outdates the results made from that.
    void save(const Entry& entry, const Progress& progress = {});
    /// Gives an entry other facts and, if any are given, other tables. It keeps its id, so no result is outdated.
    /// Starts an epoch.
    void rewrite(const Entry& entry, const Progress& progress = {});
    void outdateResultsOf(const QString& name);
    void remove(const QString& name);
    /// The results that were made from the entry follow.
    void rename(const QString& name, const QString& newName);

    /// By subject. Without a kind, all.
    std::vector<Annotation> annotations(const QString& kind = {}) const;
    /// In place of the one with the same kind, subject and people.
    void putAnnotation(const Annotation& annotation);
    void removeAnnotation(const Annotation& like);

    /// From now on changes are noted down, and entries that go are shelved in memory.
    void keepChanges();
    /// What has been noted down since the last call.
    Change takeChange();
    /// Is a change in its turn. Throws Error, and changes nothing, if what it touches is no longer as the change left
    /// it.
    void revert(const Change& change);
    void clearShelf(const std::vector<qint64>& exceptEntries);

    /// The rules as JSON: see Care.
    QJsonObject rules() const;
    void setRules(const QJsonObject& rules);
    /// Exported aggregates of WiFi data leave out groups of fewer people.
    int smallestGroup() const;

    /// What pages remember is kept under "state/". It is no revision, and is empty if it is not set.
    QString setting(const QString& name) const;
    void setSetting(const QString& name, const QString& value);
    /// Removes and returns those whose names start so.
    QMap<QString, QString> takeSettings(const QString& prefix);

    QMap<Population, QStringList> homeRealms() const;
    void addHomeRealms(Population population, const QStringList& realms);
    std::set<ErasedDigest> erasedDigests() const;
    void addErasedDigests(const std::set<ErasedDigest>& digests);

    /// `detail` must name no person.
    void logAccess(const QString& action, const QString& detail);
    /// Throws Error if writing to `file` would replace a project. Without a file it goes to the screen or clipboard.
    void logExport(const QString& what, const QString& file = {});
    Table accessLog() const;

    /// The one `T` that lives as long as this project is open, for what another module keeps of it in memory.
    template <class T>
    std::shared_ptr<T> attached() const {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<void>& value = m_attached[typeid(T)];
        if (!value)
            value = std::make_shared<T>();
        return std::static_pointer_cast<T>(value);
    }

    /// Makes the calls within `change` one transaction.
    void atomically(const std::function<void()>& change);
    /// As `atomically`, for what does not write to the file.
    void reading(const std::function<void()>& read) const;

private:
    Project(const QString& path, const QString& passphrase, bool isNew, const Migration& migrate);

    void connect(const QString& passphrase, bool isNew);
    void checkFormat(bool hasPassphrase) const;
    void upgrade(const QString& passphrase, const Migration& migrate);

    QString draftPath() const;
    void removeDraft() const;

    std::vector<EntryInfo> storedEntries() const;
    EntryInfo stored(const EntryInfo& listed) const;
    qint64 idOf(const QString& name) const;
    void saveTables(qint64 entryId, const Entry& entry, const Progress& progress);

    void note(const Change::Step& step);
    void revert(const Change::EntryStep& step);
    void revert(const Change::AnnotationStep& step);

    QString m_path;
    QByteArray m_key;
    bool m_isReadOnly = false;
    std::atomic<bool> m_isEncrypted = false;
    /// Guards all that follows.
    mutable std::recursive_mutex m_mutex;
    std::unique_ptr<Database> m_database;
    bool m_keepsChanges = false;
    std::vector<Change::Step> m_steps;
    qint64 m_epochOfSteps = 0;
    /// Listing a log without its expired rows means loading it. By id, with the epoch that it was loaded in.
    mutable std::map<qint64, std::pair<qint64, EntryInfo>> m_listedWithoutExpired;
    mutable std::map<std::type_index, std::shared_ptr<void>> m_attached;
};

} // namespace wayglass
