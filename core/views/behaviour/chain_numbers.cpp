#include "core/views/behaviour/chain_numbers.h"

#include "core/views/behaviour/cluster_table.h"
#include "core/views/behaviour/habit_result.h"

namespace wayglass {

namespace {

std::int64_t numberOfCluster(int index) {
    return index < 0 ? noInteger : index + 1;
}

Table stateNamesFor(const Entry& result, const std::vector<Code>& partners) {
    Column names = behaviourSchema.states.partnersOrPlacesIn(result[behaviourSchema.states]);
    names.codes = partners;
    const auto& schema = stateNamesTable;
    return schema.make(schema.state.from(indicesBelow(partners.size()), [](Code state) { return state + 1; }),
                       std::move(names));
}

Table limitTableOf(const LimitTable& schema, const std::vector<double>& shares, std::size_t people, int cluster) {
    const std::vector<Code> states = indicesBelow(shares.size());
    return schema.make(schema.cluster.from(states, [&](Code) { return numberOfCluster(cluster); }),
                       schema.people.from(states, [&](Code) { return people; }),
                       schema.state.from(states, [](Code state) { return state + 1; }), schema.share.from(shares));
}

/// From the clusters' own, which spares fitting every person's chain.
std::vector<double> limitOfEverybody(const Entry& entry, const HabitResult& result) {
    const auto& schema = behaviourSchema.clusterChains;
    std::vector<double> shares(entry[behaviourSchema.stateCount]);
    for (int cluster = 0; cluster < result.clusterCount(); ++cluster) {
        const double weight = double(result.membersOf(cluster).size()) / double(entry[behaviourSchema.peopleCount]);
        const std::vector<double> limit = chainIn(schema, entry[schema], cluster + 1).limit;
        for (std::size_t state = 0; state < limit.size(); ++state)
            shares[state] += weight * limit[state];
    }
    return shares;
}

} // namespace

std::vector<Table> selectedChainNumbers(const ViewInput& input) {
    const auto result = HabitResult::of(input.library, input.entry.info);
    const std::vector<Row> people = result->requireRows(input.focus.people);
    const PooledChain chain = result->chainOf(people);
    const std::int64_t cluster = numberOfCluster(result->commonCluster(people));
    const std::size_t states = chain.limit.size();
    const std::vector<Code> cells = indicesBelow(chain.transitions.size());
    const auto& schema = selectedChain;
    return {schema.make(schema.cluster.from(cells, [&](Code) { return cluster; }),
                        schema.people.from(cells, [&](Code) { return people.size(); }),
                        schema.from.from(cells, [&](Code cell) { return cell / states + 1; }),
                        schema.to.from(cells, [&](Code cell) { return cell % states + 1; }),
                        schema.probability.from(chain.transitions),
                        schema.limitOfTo.from(cells, [&](Code cell) { return chain.limit[cell % states]; })),
            stateNamesFor(input.entry, result->partnersOfStates(people))};
}

std::vector<Table> limitNumbers(const ViewInput& input) {
    const auto result = HabitResult::of(input.library, input.entry.info);
    const std::vector<Row> people = result->requireRows(input.focus.people);
    return {limitTableOf(selectedLimit, result->chainOf(people).limit, people.size(), result->commonCluster(people)),
            limitTableOf(everybodysLimit, limitOfEverybody(input.entry, *result),
                         input.entry[behaviourSchema.peopleCount], -1),
            stateNamesFor(input.entry, result->partnersOfStates({}))};
}

std::vector<Table> clusterProfileNumbers(const ViewInput& input) {
    const auto result = HabitResult::of(input.library, input.entry.info);
    std::vector<Row> typical;
    for (int cluster = 0; cluster < result->clusterCount(); ++cluster) {
        const std::span<const Row> members = result->membersOf(cluster);
        std::ranges::copy(members.first(std::min(members.size(), typicalOfACluster)), std::back_inserter(typical));
    }
    const auto& schema = typicalPeople;
    return {input.entry[behaviourSchema.clusterChains], clusterTable(input),
            schema.make(schema.cluster.from(typical, [&](Row person) { return result->clusterOf(person) + 1; }),
                        schema.person.fromText(result->idsOf(typical))),
            stateNamesFor(input.entry, result->partnersOfStates({}))};
}

PooledChain chainIn(const BehaviourSchema::Chains& schema, const Table& chains, std::int64_t cluster) {
    const std::vector<std::int64_t>& clusters = chains[schema.cluster];
    PooledChain chain;
    for (Row row = 0; row < clusters.size(); ++row) {
        if (clusters[row] != cluster)
            continue;
        chain.transitions.push_back(chains[schema.probability][row]);
        if (chains[schema.from][row] == 1)
            chain.limit.push_back(chains[schema.limitOfTo][row]);
    }
    return chain;
}

PooledChain selectedChainIn(const Table& chain) {
    return chain.rowCount() == 0 ? PooledChain() : chainIn(selectedChain, chain, chain[selectedChain.cluster].front());
}

} // namespace wayglass
