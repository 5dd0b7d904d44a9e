#pragma once

#include "core/analysis/behaviour/chain.h"
#include "core/tasks/cluster_names.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// The tables of a result of `behaviour`, with people numbered by their rows in `people` and clusters from 0.
class HabitResult {
public:
    /// Made once for a result, and shared by its views.
    static std::shared_ptr<const HabitResult> of(const Library& library, const EntryInfo& result);
    explicit HabitResult(EntryPtr result);

    const Table& people() const { return m_result->table("people"); }

    const Table& clusters() const { return m_result->table("clusters"); }

    int clusterCount() const { return int(m_members.size()); }

    int clusterOf(Row person) const { return m_clusterOf[person]; }

    /// The most typical first.
    std::span<const Row> membersOf(int cluster) const { return m_members[cluster]; }

    /// Whether it is large enough to be shown.
    bool shows(int cluster, int smallestGroup) const;

    bool isWeak(int cluster) const { return clusters()["is_weak"].integers[cluster] != 0; }

    const QString& idOf(Row person) const { return m_ids[person]; }

    QStringList idsOf(std::span<const Row> people) const;
    /// Without those whom the result does not have.
    std::vector<Row> rowsOf(const QStringList& ids) const;
    /// Throws Error if it has none of them.
    std::vector<Row> requireRows(const QStringList& ids) const;
    /// The cluster that all these people are in; -1 if there is none.
    int commonCluster(std::span<const Row> people) const;

    /// The habit in a row of `people` or `clusters`, in the reader's language.
    QString describe(const Table& table, Row row) const;

    PooledChain chainOf(std::span<const Row> people) const;
    PooledChain chainOfCluster(int cluster) const;
    /// The partners or places of one person, or of everybody where they share them; ranks otherwise.
    QStringList stateNames(std::span<const Row> people, const Disclosure& disclosure) const;
    QString stateAxisTitle() const;

private:
    EntryPtr m_result;
    QStringList m_ids;
    QHash<QString, Row> m_rows;
    std::vector<int> m_clusterOf;
    Ragged<Row> m_members;
    std::vector<Chain> m_chains;
};

/// Made once for each revision of the project.
ClusterNames clusterNamesOf(const Library& library, const EntryInfo& result);

Selector selectPeople(QStringList ids);

QString stateNumber(std::size_t state);
QString describeLimit(const QString& state, double share);
/// `chance` is NaN from a state that is never left.
QString describeStep(const QString& from, const QString& to, double chance);
LegendEntry chanceLegend();

} // namespace wayglass
