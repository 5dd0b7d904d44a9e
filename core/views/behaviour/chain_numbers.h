#pragma once

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/analysis/behaviour/chain.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The mean chain of the selected people. Its cluster is missing unless they are all in one.
inline const BehaviourSchema::Chains selectedChain{"chain", Grain::AggregateOfSelection};

/// The long-run share of each state.
struct LimitTable : TableSchema {
    using TableSchema::TableSchema;
    IntegerField cluster{this, "cluster"};
    HeadCountField people{this, "people"};
    IntegerField state{this, "state"};
    RealField share{this, "share"};
};

inline const LimitTable selectedLimit{"limit", Grain::AggregateOfSelection};
inline const LimitTable everybodysLimit{"everybody", Grain::Aggregate};

/// A row for every state; the last is the rest.
inline const BehaviourSchema::NamedStates stateNamesTable{"state_names", Grain::PerPerson};

inline constexpr std::size_t typicalOfACluster = 3;

/// The few people who are nearest to the centre of each cluster, the nearest first.
inline const struct TypicalPeople : TableSchema {
    using TableSchema::TableSchema;
    IntegerField cluster{this, "cluster"};
    PersonField person{this, "person"};
} typicalPeople{"typical", Grain::PerPerson};

/// `selectedChain` and `stateNamesTable`.
std::vector<Table> selectedChainNumbers(const ViewInput& input);
/// `selectedLimit`, `everybodysLimit` and `stateNamesTable`.
std::vector<Table> limitNumbers(const ViewInput& input);
/// `cluster_chains`, `clusters`, `typicalPeople` and `stateNamesTable`.
std::vector<Table> clusterProfileNumbers(const ViewInput& input);

/// The chain of a cluster, as the table numbers it. Empty if the table lacks it.
PooledChain chainIn(const BehaviourSchema::Chains& schema, const Table& chains, std::int64_t cluster);
/// The one in a table `selectedChain`.
PooledChain selectedChainIn(const Table& chain);

} // namespace wayglass
