#include "core/analysis/behaviour/behaviour_tables.h"

#include "core/analysis/behaviour/habit.h"
#include "core/analysis/behaviour/stability.h"

namespace wayglass {

using enum ColumnType;

namespace {

constexpr std::size_t mostInSimilarityTable = 160;

/// Each cluster's people from the most typical, who is nearest its centre, to the least.
Ragged<Code> byTypicality(const HabitStudy& study) {
    Ragged<Code> members = study.partition.members;
    for (std::size_t cluster = 0; cluster < members.size(); ++cluster)
        std::ranges::stable_sort(members[cluster], {},
                                 [&](Code person) { return study.compactness.distances[person]; });
    return members;
}

Table habitPeopleTable(const HabitStudy& study, std::span<const Habit> habits) {
    const std::vector<Code> people = indicesBelow(habits.size());
    const Ragged<Code> members = byTypicality(study);
    std::vector<std::size_t> ranks(people.size());
    for (std::size_t cluster = 0; cluster < members.size(); ++cluster)
        for (std::size_t rank = 0; rank < members[cluster].size(); ++rank)
            ranks[members[cluster][rank]] = rank + 1;
    Table table{"people"};
    table.add(makeColumn<Person>("person", people, {}, study.streams.people),
              makeColumn<Integer>("cluster", study.partition.clusterOf, [](int cluster) { return cluster + 1; }),
              makeColumn<Integer>("typical_rank", ranks),
              makeColumn<Real>("distance", study.compactness.distances, roundedMeasure),
              makeColumn<Integer>("events", people, [&](Code person) { return study.streams.events[person].size(); }));
    addHabitColumns(table, habits);
    const std::vector<Code>& nodes = study.spectral.nodeOf;
    table.add(makeColumn<Real>("x", nodes, [&](Code node) { return roundedMeasure(study.positions[node].x); }),
              makeColumn<Real>("y", nodes, [&](Code node) { return roundedMeasure(study.positions[node].y); }));
    const std::vector<std::vector<double>>& vectors = study.spectral.spectrum.vectors;
    for (const std::size_t axis : {1, 2})
        table.add(makeColumn<Real>(QString("eigenvector_%1").arg(axis + 1), nodes, [&](Code node) {
            return axis < vectors.size() ? roundedMeasure(vectors[axis][node] * std::sqrt(vectors[axis].size())) : 0;
        }));
    return table;
}

/// Where places are aligned by identity, the one that these people visit most beyond what everybody does, if any is
/// marked.
QString markingPlace(const HabitStudy& study, std::span<const Code> members) {
    constexpr double leastExcess = 0.05;
    if (!study.streams.arePlaces || study.shared.empty())
        return {};
    std::vector<double> excess(study.shared.size());
    const auto add = [&](Code person, double weight) {
        for (std::size_t state = 0; state < excess.size(); ++state)
            excess[state] += weight * study.chains[person].visits[state] / double(study.streams.events[person].size());
    };
    for (const Code member : members)
        add(member, 1 / double(members.size()));
    for (Code person = 0; person < study.chains.size(); ++person)
        add(person, -1 / double(study.chains.size()));
    const auto most = std::ranges::max_element(excess);
    return *most < leastExcess ? QString() : study.streams.partners[study.shared[most - excess.begin()]];
}

Table habitClustersTable(const HabitStudy& study, std::span<const Habit> habits) {
    const Partition& partition = study.partition;
    const std::vector<Code> clusters = indicesBelow(partition.size());
    std::vector<Habit> typical;
    QStringList names;
    QStringList haunts;
    QStringList descriptions;
    for (const Code cluster : clusters) {
        typical.push_back(typicalHabit(habits, partition.members[cluster]));
        names << (study.settings.method == HabitMethod::Knn ? study.seedLabels.value(partition.sources[cluster])
                                                            : QString());
        haunts << markingPlace(study, partition.members[cluster]);
        descriptions << describeHabit(typical.back(), study.streams.arePlaces, haunts.last());
    }
    Table table{"clusters"};
    table.add(
        makeColumn<Integer>("cluster", clusters, [](Code cluster) { return cluster + 1; }), textColumn("name", names),
        makeColumn<Integer>("people", clusters, [&](Code cluster) { return partition.members[cluster].size(); }),
        makeColumn<Real>("stability", study.stability, roundedMeasure),
        makeColumn<Integer>("is_weak", study.stability, [](double stability) { return stability < leastStability; }),
        textColumn("description", descriptions), textColumn("marking_place", haunts));
    addHabitColumns(table, typical);
    return table;
}

/// A value of a person or a cluster, at a state or a pair of states.
struct ChainCell {
    Code owner = 0;
    std::size_t from = 0;
    std::size_t to = 0;
    double value = 0;
};

Column stateColumn(const QString& name, const std::vector<ChainCell>& cells, std::size_t ChainCell::* state) {
    return makeColumn<Integer>(name, cells, [&](const ChainCell& cell) { return cell.*state + 1; });
}

} // namespace

std::array<Table, 2> membershipTables(const HabitStudy& study, const Progress& progress) {
    std::vector<Habit> habits(study.chains.size());
    forEachIndex(habits.size(), 256, progress,
                 [&](std::size_t person) { habits[person] = measureHabit(study.streams.events[person]); });
    return {habitPeopleTable(study, habits), habitClustersTable(study, habits)};
}

std::array<Table, 2> chainTables(const HabitStudy& study) {
    std::vector<ChainCell> visits;
    std::vector<ChainCell> steps;
    for (Code person = 0; person < study.chains.size(); ++person) {
        const Chain& chain = study.chains[person];
        for (std::size_t from = 0; from < chain.states(); ++from) {
            if (chain.visits[from] > 0)
                visits.emplace_back(person, from, from, chain.visits[from]);
            for (std::size_t to = 0; to < chain.states(); ++to)
                if (const float count = chain.steps[from * chain.states() + to]; count > 0)
                    steps.emplace_back(person, from, to, count);
        }
    }
    Column partners = makeColumn<Person>(
        "partner", visits, [&](const ChainCell& cell) { return study.chains[cell.owner].partners[cell.from]; },
        study.streams.partners);
    if (study.streams.arePlaces)
        std::tie(partners.name, partners.type) = std::pair("place", Text);
    partners.tidyLabels();
    std::array tables{Table{.name = "states", .bulk = true}, Table{.name = "steps", .bulk = true}};
    tables[0].add(makeColumn<Person>("person", visits, &ChainCell::owner, study.streams.people),
                  stateColumn("state", visits, &ChainCell::from), std::move(partners),
                  makeColumn<Integer>("count", visits, &ChainCell::value));
    tables[1].add(makeColumn<Person>("person", steps, &ChainCell::owner, study.streams.people),
                  stateColumn("from", steps, &ChainCell::from), stateColumn("to", steps, &ChainCell::to),
                  makeColumn<Integer>("count", steps, &ChainCell::value));
    return tables;
}

std::vector<Chain> chainsInTables(const Entry& result) {
    const Column& ids = result.table("people")["person"];
    QStringList people;
    for (Row row = 0; row < ids.size(); ++row)
        people << ids.label(row);
    const std::size_t size = result.info.count("states");
    std::vector<Chain> chains(people.size(), Chain(size));
    const std::vector<Column>& states = result.table("states").columns;
    std::vector<Code> owners = states[0].codesAmong(people);
    for (Row row = 0; row < states[0].size(); ++row) {
        Chain& chain = chains.at(owners[states[0].codes[row]]);
        chain.partners.at(states[1].integers[row] - 1) = states[2].codes[row];
        chain.visits.at(states[1].integers[row] - 1) = float(states[3].integers[row]);
    }
    const std::vector<Column>& steps = result.table("steps").columns;
    owners = steps[0].codesAmong(people);
    for (Row row = 0; row < steps[0].size(); ++row)
        chains.at(owners[steps[0].codes[row]])
            .steps.at((steps[1].integers[row] - 1) * size + steps[2].integers[row] - 1) = float(steps[3].integers[row]);
    return chains;
}

Table clusterChainsTable(const HabitStudy& study, const Progress& progress) {
    const Ragged<Code>& members = study.partition.members;
    std::vector<PooledChain> pooled(members.size());
    forEachIndex(pooled.size(), 1, progress, [&](std::size_t cluster) {
        pooled[cluster] =
            poolChains(study.chains, members[cluster], study.settings.smoothing, study.settings.tolerance);
    });
    const std::size_t states = study.chains.front().states();
    std::vector<ChainCell> cells;
    for (Code cluster = 0; cluster < pooled.size(); ++cluster)
        for (std::size_t cell = 0; cell < states * states; ++cell)
            cells.emplace_back(cluster, cell / states, cell % states,
                               roundedMeasure(pooled[cluster].transitions[cell]));
    Table table{"cluster_chains"};
    table.add(makeColumn<Integer>("cluster", cells, [](const ChainCell& cell) { return cell.owner + 1; }),
              makeColumn<Integer>("people", cells, [&](const ChainCell& cell) { return members[cell.owner].size(); }),
              stateColumn("from", cells, &ChainCell::from), stateColumn("to", cells, &ChainCell::to),
              makeColumn<Real>("probability", cells, &ChainCell::value),
              makeColumn<Real>("limit_of_to", cells, [&](const ChainCell& cell) {
                  return roundedMeasure(pooled[cell.owner].limit[cell.to]);
              }));
    return table;
}

Table eigenvaluesTable(const Spectrum& spectrum) {
    Table table{"eigenvalues"};
    table.add(makeColumn<Integer>("rank", indicesBelow(spectrum.values.size()), [](Code rank) { return rank + 1; }),
              makeColumn<Real>("eigenvalue", spectrum.values, [](double value) { return roundedMeasure(1 - value); }));
    return table;
}

Table similarityTable(const HabitStudy& study, const HabitProfiles& profiles) {
    const std::vector<Code> sample = sampleOfClusters(byTypicality(study), mostInSimilarityTable);
    const std::vector<Code> cells = indicesBelow(sample.size() * sample.size());
    const auto first = [&](Code cell) { return sample[cell / sample.size()]; };
    const auto second = [&](Code cell) { return sample[cell % sample.size()]; };
    double mean = 1e-12;
    for (const Code cell : cells)
        mean += profiles.divergence(first(cell), second(cell)) / double(cells.size());
    Table table{.name = "similarity", .bulk = true};
    table.add(makeColumn<Person>("a", cells, first, study.streams.people),
              makeColumn<Person>("b", cells, second, study.streams.people),
              makeColumn<Real>("similarity", cells, [&](Code cell) {
                  return roundedMeasure(std::exp(-2 * profiles.divergence(first(cell), second(cell)) / mean));
              }));
    for (Column& people : std::span(table.columns).first(2))
        people.tidyLabels();
    return table;
}

} // namespace wayglass
