#include "core/views/behaviour/habit_result.h"

#include "core/analysis/behaviour/behaviour_tables.h"
#include "core/analysis/behaviour/habit.h"
#include "core/base/error.h"
#include "core/base/tr.h"

namespace wayglass {

std::shared_ptr<const HabitResult> HabitResult::of(const Library& library, const EntryInfo& result) {
    const EntryPtr loaded = library.load(result);
    // It holds codes of the tables, which are those of one loading.
    const QByteArray loading = QByteArray::number(quintptr(loaded.get()));
    return library.derived<HabitResult>(
        result, "habits", [&] { return std::make_shared<HabitResult>(loaded); }, loading);
}

HabitResult::HabitResult(EntryPtr result)
    : m_result(std::move(result)), m_settings(savedSettings(bindBehaviour, m_result->info.parameters)),
      m_chains(chainsInTables(*m_result)) {
    const auto& schema = behaviourSchema.people;
    const Table& people = (*m_result)[schema];
    const Column& ids = people[schema.person];
    const std::vector<std::int64_t>& clusters = people[schema.cluster];
    for (Row person = 0; person < ids.size(); ++person) {
        m_ids << ids.label(person);
        m_rows[m_ids.last()] = person;
        m_clusterOf.push_back(int(clusters[person] - 1));
    }
    m_members = groupIndices(ids.size(), (*m_result)[behaviourSchema.clusters].rowCount(),
                             [&](std::size_t person) { return m_clusterOf[person]; });
    const std::vector<std::int64_t>& ranks = people[schema.typicalRank];
    for (int cluster = 0; cluster < clusterCount(); ++cluster)
        std::ranges::sort(m_members[cluster], {}, [&](Row person) { return ranks[person]; });
}

QStringList HabitResult::idsOf(std::span<const Row> people) const {
    QStringList ids;
    for (const Row person : people)
        ids << m_ids[person];
    return ids;
}

std::vector<Row> HabitResult::rowsOf(const QStringList& ids) const {
    std::vector<Row> rows;
    for (const QString& id : ids)
        if (const Row row = m_rows.value(id, noCode); row != noCode)
            rows.push_back(row);
    return rows;
}

std::vector<Row> HabitResult::requireRows(const QStringList& ids) const {
    std::vector<Row> rows = rowsOf(ids);
    if (rows.empty())
        throw Error(Tr::tr("Nobody who is selected has enough events to be in this result."));
    return rows;
}

int HabitResult::commonCluster(std::span<const Row> people) const {
    const int first = people.empty() ? -1 : clusterOf(people.front());
    return std::ranges::all_of(people, [&](Row person) { return clusterOf(person) == first; }) ? first : -1;
}

std::vector<qint64> HabitResult::countByCluster(std::span<const Row> people) const {
    std::vector<qint64> counts(clusterCount());
    for (const Row person : people)
        ++counts[clusterOf(person)];
    return counts;
}

qint64 HabitResult::eventsOf(Row person) const {
    return (*m_result)[behaviourSchema.people.events][person];
}

QString HabitResult::describePerson(Row person) const {
    const Entry& result = *m_result;
    const Habit habit = habitInRow(behaviourSchema.people, result[behaviourSchema.people], person);
    return describeHabit(habit, result[behaviourSchema.isOfPlaces], {});
}

PooledChain HabitResult::chainOf(std::span<const Row> people) const {
    return poolChains(m_chains, people, m_settings.smoothing, m_settings.tolerance);
}

std::vector<Code> HabitResult::partnersOfStates(std::span<const Row> people) const {
    std::vector<Code> partners(m_chains.front().states(), noCode);
    if (people.size() == 1)
        partners = m_chains[people.front()].partners;
    if (m_settings.alignment == Alignment::Rank)
        return partners;
    for (std::size_t state = 0; state + 1 < partners.size(); ++state)
        for (std::size_t person = 0; partners[state] == noCode && person < m_chains.size(); ++person)
            partners[state] = m_chains[person].partners[state];
    return partners;
}

} // namespace wayglass
