#pragma once

#include "core/analysis/behaviour/streams.h"

namespace wayglass {

// First-order Markov models of people's streams, after Han, Zhang, Li and Mo, 基于行为模式的社会网络用户谱聚类.

/// What was counted in one stream. Everybody has the same number of states, of which the last stands for the rest.
struct Chain {
    /// Whom each state but the last stands for; `noCode` where the person has no such state.
    std::vector<Code> partners;
    std::vector<float> visits;
    /// Row by row, from one state to another.
    std::vector<float> steps;

    explicit Chain(std::size_t states = 0) : partners(states, noCode), visits(states), steps(states * states) {}

    std::size_t states() const { return visits.size(); }
};

/// A partner and how often they occur.
using PartnerCount = std::pair<Code, int>;
/// Says by its position whether an event counts.
using EventFilter = std::function<bool(std::size_t)>;

/// Most frequent first; equals in the order they first appear, so that ids have no say.
std::vector<PartnerCount> rankPartners(std::span<const Code> events, const EventFilter& counts = {});

/// For alignment by identity, the partners that are a state for the most people. Empty for alignment by rank.
std::vector<Code> sharedStates(const Streams& streams, const BehaviourSettings& settings, const Progress& progress);

Chain countChain(std::span<const Code> events, std::span<const Code> shared, const BehaviourSettings& settings,
                 const EventFilter& counts = {});

struct MarkovModel {
    /// Row by row.
    std::vector<double> transitions;
    std::vector<double> converged;
    std::vector<double> limit;
};

/// Maximum likelihood, after `smoothing` steps are added from each state in proportion to the states' frequencies.
MarkovModel fitChain(const Chain& chain, double smoothing, double tolerance);

/// What some people do on average, each of them weighing the same.
struct PooledChain {
    /// Row by row; NaN from a state that none of them leaves.
    std::vector<double> transitions;
    std::vector<double> limit;
};

PooledChain poolChains(std::span<const Chain> chains, std::span<const Code> members, double smoothing,
                       double tolerance);

} // namespace wayglass
