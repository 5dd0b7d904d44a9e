#pragma once

#include "core/analysis/places/place_edits.h"
#include "core/model/schema.h"
#include "core/store/project.h"

#include <deque>

namespace wayglass {

/// The keys of everybody whom an entry names, sorted. It reads the file.
QStringList peopleIn(const Project& project, const EntryInfo& entry);

/// A project's entries as loaded values, with the last few kept in memory. Places have the names that the user
/// has given them. For worker threads: it reads the file.
class Library {
public:
    explicit Library(const std::shared_ptr<Project>& project);
    /// It keeps what `earlier` has in memory.
    Library(std::shared_ptr<Project> project, std::vector<EntryInfo> entries, const Revision& revision,
            const Library* earlier = nullptr);

    /// Only a command changes it.
    const Project& project() const { return *m_project; }

    /// As they were when this library was made.
    const std::vector<EntryInfo>& entries() const { return m_entries; }

    const Revision& revision() const { return m_revision; }

    /// Throws Superseded if the project no longer has it.
    EntryPtr load(const EntryInfo& entry) const;
    /// With one table only, and not kept in memory.
    EntryPtr loadTable(const EntryInfo& entry, const TableSchema& table, const Progress& progress = {}) const;
    /// A roster or a result with only its table that has a row for each person.
    EntryPtr loadPeople(const EntryInfo& entry) const;
    /// Kept in memory.
    std::shared_ptr<const QStringList> peopleIn(const EntryInfo& entry) const;

    const PlaceEdits& placeEdits() const { return cache().placeEdits; }

    const std::shared_ptr<const Project>& sharedProject() const { return m_project; }

    /// A value worked out from an entry, kept under a key for as long as it is among the last few used, and until it is
    /// wanted in another `variant`. Those who ask for it while it is being made wait.
    template <class T, class Make>
    std::shared_ptr<const T> derived(const EntryInfo& entry, const QString& key, const Make& make,
                                     const QByteArray& variant = {}) const {
        return std::static_pointer_cast<const T>(remembered(QString::number(entry.id) + '/' + key, variant, make));
    }

private:
    EntryPtr read(const EntryInfo& entry, const QString& onlyTable, const Progress& progress) const;
    void renamePlaces(Entry& result) const;
    std::shared_ptr<const void> remembered(const QString& key, const QByteArray& variant,
                                           const std::function<std::shared_ptr<const void>()>& make) const;

    struct Derived {
        QString key;
        std::mutex mutex;
        QByteArray variant;
        std::shared_ptr<const void> value;
    };

    struct Cache {
        /// Those that all of it was made with.
        PlaceEdits placeEdits;
        std::mutex mutex;
        /// Most recently used first.
        std::deque<EntryPtr> entries;
        std::mutex derivedMutex;
        std::deque<std::shared_ptr<Derived>> derived;
    };

    /// Handed on from one library to the next.
    struct LatestCache {
        std::mutex mutex;
        std::shared_ptr<Cache> cache;
    };

    /// The latest, unless a place has been edited since. Chosen on first use, since a library is made on the window's
    /// thread.
    Cache& cache() const;

    std::shared_ptr<const Project> m_project;
    std::vector<EntryInfo> m_entries;
    Revision m_revision;
    std::shared_ptr<LatestCache> m_latest;
    /// Guarded by the mutex of `m_latest`.
    mutable std::shared_ptr<Cache> m_cache;
};

using LibraryPtr = std::shared_ptr<const Library>;

} // namespace wayglass
