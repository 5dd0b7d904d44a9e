#include "core/analysis/behaviour/behaviour_tables.h"

#include "core/analysis/behaviour/habit.h"
#include "core/analysis/behaviour/stability.h"

namespace wayglass {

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
    const std::vector<Code>& nodes = study.spectral.nodeOf;
    const auto eigenvector = [&vectors = study.spectral.spectrum.vectors](std::size_t axis) {
        return [&vectors, axis](Code node) {
            return axis < vectors.size() ? roundedMeasure(vectors[axis][node] * std::sqrt(vectors[axis].size())) : 0;
        };
    };
    const auto& schema = behaviourSchema.people;
    const auto [topShare, topTwoShare, variety, repeats, chanceRepeats] = habitColumns(schema, habits);
    return schema.make(
        schema.person.from(people, {}, study.streams.people),
        schema.cluster.from(study.partition.clusterOf, [](int cluster) { return cluster + 1; }),
        schema.typicalRank.from(ranks), schema.distance.from(study.compactness.distances, roundedMeasure),
        schema.events.from(people, [&](Code person) { return study.streams.events[person].size(); }), topShare,
        topTwoShare, variety, repeats, chanceRepeats,
        schema.x.from(nodes, [&](Code node) { return roundedMeasure(study.positions[node].x); }),
        schema.y.from(nodes, [&](Code node) { return roundedMeasure(study.positions[node].y); }),
        schema.eigenvector2.from(nodes, eigenvector(1)), schema.eigenvector3.from(nodes, eigenvector(2)));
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

    for (const Code cluster : clusters) {
        typical.push_back(typicalHabit(habits, partition.members[cluster]));
        names << (study.settings.method == HabitMethod::Knn ? study.seedLabels.value(partition.sources[cluster])
                                                            : QString());
        haunts << markingPlace(study, partition.members[cluster]);
    }
    const auto& schema = behaviourSchema.clusters;
    const auto [topShare, topTwoShare, variety, repeats, chanceRepeats] = habitColumns(schema, typical);
    return schema.make(schema.cluster.from(clusters, [](Code cluster) { return cluster + 1; }),
                       schema.title.fromText(names),
                       schema.people.from(clusters, [&](Code cluster) { return partition.members[cluster].size(); }),
                       schema.stability.from(study.stability, roundedMeasure),
                       schema.isWeak.from(study.stability, [](double stability) { return stability < leastStability; }),
                       schema.markingPlace.fromText(haunts), topShare, topTwoShare, variety, repeats, chanceRepeats);
}

/// A value of a person or a cluster, at a state or a pair of states.
struct ChainCell {
    Code owner = 0;
    std::size_t from = 0;
    std::size_t to = 0;
    double value = 0;
};

Column stateColumn(const IntegerField& field, const std::vector<ChainCell>& cells, std::size_t ChainCell::* state) {
    return field.from(cells, [&](const ChainCell& cell) { return cell.*state + 1; });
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
    const auto& ofStates = behaviourSchema.states;
    const auto& ofSteps = behaviourSchema.steps;
    const auto partnerOf = [&](const ChainCell& cell) { return study.chains[cell.owner].partners[cell.from]; };
    Column partners = study.streams.arePlaces ? ofStates.place.from(visits, partnerOf, study.streams.partners)
                                              : ofStates.partner.from(visits, partnerOf, study.streams.partners);
    partners.tidyLabels();
    return {ofStates.makeBulk(ofStates.person.from(visits, &ChainCell::owner, study.streams.people),
                              stateColumn(ofStates.state, visits, &ChainCell::from), std::move(partners),
                              ofStates.count.from(visits, &ChainCell::value)),
            ofSteps.makeBulk(ofSteps.person.from(steps, &ChainCell::owner, study.streams.people),
                             stateColumn(ofSteps.from, steps, &ChainCell::from),
                             stateColumn(ofSteps.to, steps, &ChainCell::to),
                             ofSteps.count.from(steps, &ChainCell::value))};
}

std::vector<Chain> chainsInTables(const Entry& result) {
    const BehaviourSchema& schema = behaviourSchema;
    const Column& ids = result[schema.people.person];
    QStringList people;
    for (Row row = 0; row < ids.size(); ++row)
        people << ids.label(row);
    const std::size_t size = result[schema.stateCount];
    std::vector<Chain> chains(people.size(), Chain(size));

    const Column& visitors = result[schema.states.person];
    const Column& partners = schema.states.partnersOrPlacesIn(result[schema.states]);
    const std::vector<std::int64_t>& states = result[schema.states.state];
    const std::vector<std::int64_t>& visits = result[schema.states.count];
    const std::vector<Code> chainOfVisitor = visitors.codesAmong(people);
    for (Row row = 0; row < visitors.size(); ++row) {
        Chain& chain = chains.at(chainOfVisitor[visitors.codes[row]]);
        chain.partners.at(states[row] - 1) = partners.codes[row];
        chain.visits.at(states[row] - 1) = float(visits[row]);
    }

    const Column& movers = result[schema.steps.person];
    const std::vector<std::int64_t>& from = result[schema.steps.from];
    const std::vector<std::int64_t>& to = result[schema.steps.to];
    const std::vector<std::int64_t>& steps = result[schema.steps.count];
    const std::vector<Code> chainOfMover = movers.codesAmong(people);
    for (Row row = 0; row < movers.size(); ++row) {
        Chain& chain = chains.at(chainOfMover[movers.codes[row]]);
        chain.steps.at((from[row] - 1) * size + to[row] - 1) = float(steps[row]);
    }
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
    const auto& schema = behaviourSchema.clusterChains;
    return schema.make(schema.cluster.from(cells, [](const ChainCell& cell) { return cell.owner + 1; }),
                       schema.people.from(cells, [&](const ChainCell& cell) { return members[cell.owner].size(); }),
                       stateColumn(schema.from, cells, &ChainCell::from), stateColumn(schema.to, cells, &ChainCell::to),
                       schema.probability.from(cells, &ChainCell::value),
                       schema.limitOfTo.from(cells, [&](const ChainCell& cell) {
                           return roundedMeasure(pooled[cell.owner].limit[cell.to]);
                       }));
}

Table eigenvaluesTable(const Spectrum& spectrum) {
    const auto& schema = behaviourSchema.eigenvalues;
    return schema.make(schema.rank.from(indicesBelow(spectrum.values.size()), [](Code rank) { return rank + 1; }),
                       schema.eigenvalue.from(spectrum.values, [](double value) { return roundedMeasure(1 - value); }));
}

Table similarityTable(const HabitStudy& study, const HabitProfiles& profiles) {
    const std::vector<Code> sample = sampleOfClusters(byTypicality(study), mostInSimilarityTable);
    const std::vector<Code> cells = indicesBelow(sample.size() * sample.size());
    const auto first = [&](Code cell) { return sample[cell / sample.size()]; };
    const auto second = [&](Code cell) { return sample[cell % sample.size()]; };
    double mean = 1e-12;
    for (const Code cell : cells)
        mean += profiles.divergence(first(cell), second(cell)) / double(cells.size());
    const auto similarityOf = [&](Code cell) {
        return roundedMeasure(std::exp(-2 * profiles.divergence(first(cell), second(cell)) / mean));
    };
    const auto& schema = behaviourSchema.similarity;
    Column firsts = schema.a.from(cells, first, study.streams.people);
    Column seconds = schema.b.from(cells, second, study.streams.people);
    firsts.tidyLabels();
    seconds.tidyLabels();
    return schema.makeBulk(std::move(firsts), std::move(seconds), schema.similarity.from(cells, similarityOf));
}

} // namespace wayglass
