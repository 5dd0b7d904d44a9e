#pragma once

#include "core/model/dependencies.h"
#include "core/store/project.h"

#include <QSet>

namespace wayglass {

/// A change to a project's entries that is worked out without the project's lock, and then committed in one
/// transaction. It reads as the project will once that is done. For one thread.
class Draft {
public:
    /// Runs `work` on a new draft and commits that. If another program has meanwhile changed what the work looked at,
    /// it runs again, so it must leave all writing to the draft.
    static void change(Project& project, const Progress& progress,
                       const std::function<void(Draft&, const Progress&)>& work);

    /// Runs `work` on a new draft, and again while it is superseded or returns false.
    static void rehearse(const Project& project, const std::function<bool(Draft&)>& work);

    /// As it is before the change.
    const Project& project() const { return m_project; }

    /// For a change that sets another retention period. It comes before all else.
    void assumeEarliestKept(Instant earliest);

    Instant earliestKept() const { return m_earliestKept; }

    // The change rests on whatever these have listed or found, and on what they have not.
    const std::vector<EntryInfo>& entries();
    std::vector<EntryInfo> dataSets();
    /// All that can hold a person whom no data set has. The change rests only on the data sets.
    std::vector<EntryInfo> dataSetsAndOutdatedResults();
    std::optional<EntryInfo> find(const QString& name);
    EntryInfo info(const QString& name);

    /// The change does not rest on it.
    Dependencies dependencies() const { return Dependencies(m_after); }

    // As the project's.
    Entry load(const QString& name, const Progress& progress = {}, const QString& onlyTable = {});
    Entry loadWhole(const QString& name, const Progress& progress = {}, const QString& onlyTable = {});
    QStringList labels(const EntryInfo& entry, ColumnType type, const QString& column = {}) const;
    void save(Entry entry);
    void rewrite(Entry entry);
    void outdateResultsOf(const QString& name);
    void remove(const QString& name);

    /// For whatever else belongs in the transaction. It runs in its turn among the entries' changes.
    void onCommit(const std::function<void(Project&)>& write);

private:
    explicit Draft(const Project& project);

    using Write = std::function<void(Project&, const Progress&)>;

    void stage(const EntryPtr& entry);
    void markOutdated(const QString& source);
    bool restsOn(const EntryInfo& entry) const;
    bool isStillGood() const;
    bool commit(Project& project, const Progress& progress) const;

    const Project& m_project;
    qint64 m_epoch = 0;
    QJsonObject m_rules;
    Instant m_earliestKept = INT64_MIN;
    std::vector<EntryInfo> m_before;
    std::vector<EntryInfo> m_after;
    QMap<QString, EntryPtr> m_staged;
    QSet<QString> m_lookedUp;
    bool m_restsOnDataSets = false;
    bool m_restsOnResults = false;
    std::vector<Write> m_writes;
};

} // namespace wayglass
