#include "widgets/views/behaviour/habit_result.h"

#include "core/analysis/behaviour/behaviour_tables.h"
#include "core/analysis/behaviour/habit.h"
#include "core/base/tr.h"
#include "core/privacy/small_groups.h"

namespace wayglass {

std::shared_ptr<const HabitResult> HabitResult::of(const Library& library, const EntryInfo& result) {
    return library.derived<HabitResult>(result, "habits",
                                        [&] { return std::make_shared<HabitResult>(library.load(result)); });
}

HabitResult::HabitResult(EntryPtr result) : m_result(std::move(result)), m_chains(chainsInTables(*m_result)) {
    const Column& ids = people()["person"];
    const Column& numbers = people()["cluster"];
    for (Row person = 0; person < ids.size(); ++person) {
        m_ids << ids.label(person);
        m_rows[m_ids.last()] = person;
        m_clusterOf.push_back(int(numbers.integers[person] - 1));
    }
    m_members =
        groupIndices(ids.size(), clusters().rowCount(), [&](std::size_t person) { return m_clusterOf[person]; });
    const Column& ranks = people()["typical_rank"];
    for (int cluster = 0; cluster < clusterCount(); ++cluster)
        std::ranges::sort(m_members[cluster], {}, [&](Row person) { return ranks.integers[person]; });
}

bool HabitResult::shows(int cluster, int smallestGroup) const {
    return smallestGroup <= 1 ||
           std::ssize(m_members[cluster]) >= leastShownSize(clusters()["people"].integers, smallestGroup);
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

QString HabitResult::describe(const Table& table, Row row) const {
    const Column* haunts = table.find("marking_place");
    return describeHabit(habitInRow(table, row), m_result->info.facts["of_places"].toBool(),
                         haunts ? haunts->label(row) : QString());
}

PooledChain HabitResult::chainOf(std::span<const Row> people) const {
    const QJsonObject& parameters = m_result->info.parameters;
    return poolChains(m_chains, people, parameters["smoothing"].toDouble(), parameters["epsilon"].toDouble());
}

PooledChain HabitResult::chainOfCluster(int cluster) const {
    const Table& table = m_result->table("cluster_chains");
    const auto states = std::ptrdiff_t(m_chains.front().states());
    const auto cells = table["probability"].reals.begin() + cluster * states * states;
    const auto limits = table["limit_of_to"].reals.begin() + cluster * states * states;
    return {{cells, cells + states * states}, {limits, limits + states}};
}

QStringList HabitResult::stateNames(std::span<const Row> people, const Disclosure& disclosure) const {
    const bool areShared = m_result->info.parameters["alignment"] == "identity";
    const Column& partners = m_result->table("states").columns[2];
    QStringList names;
    for (std::size_t state = 0; state + 1 < m_chains.front().states(); ++state) {
        Code partner = people.size() == 1 ? m_chains[people.front()].partners[state] : noCode;
        for (std::size_t person = 0; areShared && partner == noCode && person < m_chains.size(); ++person)
            partner = m_chains[person].partners[state];
        const QString name = disclosure.label(partners, partner);
        names << (name.isEmpty() ? stateNumber(state) : name);
    }
    return names << Tr::tr("Rest");
}

QString HabitResult::stateAxisTitle() const {
    return m_result->info.facts["of_places"].toBool() ? Tr::tr("Places, most frequent first")
                                                      : Tr::tr("Partners, most frequent first");
}

QString stateNumber(std::size_t state) {
    return '#' + QString::number(state + 1);
}

QString describeLimit(const QString& state, double share) {
    return Tr::tr("State %1: %2 in the long run").arg(state, percentText(share));
}

QString describeStep(const QString& from, const QString& to, double chance) {
    return from + " → " + to + ": " + (std::isnan(chance) ? Tr::tr("Unknown") : percentText(chance));
}

LegendEntry chanceLegend() {
    return {.ink = rampInk(0), .text = Tr::tr("Chance of the step, 0 to 100%"), .rampTo = rampInk(1)};
}

ClusterNames clusterNamesOf(const Library& library, const EntryInfo& result) {
    const auto match = [&] { return std::make_shared<ClusterNames>(library.project(), *library.load(result)); };
    return *library.derived<ClusterNames>(result, "cluster names", match,
                                          QByteArray::number(library.revision().number));
}

Selector selectPeople(QStringList ids) {
    return [ids = std::move(ids)](Focus& focus) { focus.people = ids; };
}

} // namespace wayglass
