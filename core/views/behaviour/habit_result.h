#pragma once

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/analysis/behaviour/chain.h"
#include "core/views/library.h"

namespace wayglass {

/// A result of `behaviour`, with people numbered by their rows in `people` and clusters from 0.
class HabitResult {
public:
    /// Made once for a result, and shared by its views.
    static std::shared_ptr<const HabitResult> of(const Library& library, const EntryInfo& result);

    explicit HabitResult(EntryPtr result);

    int clusterCount() const { return int(m_members.size()); }

    int clusterOf(Row person) const { return m_clusterOf[person]; }

    /// The most typical first.
    std::span<const Row> membersOf(int cluster) const { return m_members[cluster]; }

    const QString& idOf(Row person) const { return m_ids[person]; }

    QStringList idsOf(std::span<const Row> people) const;
    /// Without those whom the result does not have.
    std::vector<Row> rowsOf(const QStringList& ids) const;
    /// Throws Error if it has none of them.
    std::vector<Row> requireRows(const QStringList& ids) const;
    /// The cluster that all these people are in; -1 if there is none.
    int commonCluster(std::span<const Row> people) const;
    /// How many of them each cluster has.
    std::vector<qint64> countByCluster(std::span<const Row> people) const;

    qint64 eventsOf(Row person) const;
    /// Their habit, in the reader's language.
    QString describePerson(Row person) const;
    PooledChain chainOf(std::span<const Row> people) const;
    /// What each state stands for, to one person or to everybody where they share them: a code of the partners or
    /// places in the table `states`, or `noCode`.
    std::vector<Code> partnersOfStates(std::span<const Row> people) const;

private:
    EntryPtr m_result;
    BehaviourSettings m_settings;
    QStringList m_ids;
    QHash<QString, Row> m_rows;
    std::vector<int> m_clusterOf;
    Ragged<Row> m_members;
    std::vector<Chain> m_chains;
};

} // namespace wayglass
