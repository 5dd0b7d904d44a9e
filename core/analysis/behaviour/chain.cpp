#include "core/analysis/behaviour/chain.h"

#include <Eigen/Core>
#include <boost/unordered/unordered_flat_map.hpp>

namespace wayglass {

namespace {

using ChainMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Those at or above η.
std::vector<PartnerCount> frequentPartners(std::span<const Code> events, const BehaviourSettings& settings,
                                           const EventFilter& counts) {
    std::vector<PartnerCount> ranked = rankPartners(events, counts);
    double total = 0;
    for (const PartnerCount& partner : ranked)
        total += partner.second;
    std::erase_if(ranked,
                  [&](const PartnerCount& each) { return 100.0 * each.second < settings.leastSharePercent * total; });
    return ranked;
}

} // namespace

std::vector<PartnerCount> rankPartners(std::span<const Code> events, const EventFilter& counts) {
    std::vector<PartnerCount> ranked;
    boost::unordered_flat_map<Code, std::size_t> positions;
    for (std::size_t event = 0; event < events.size(); ++event) {
        if (counts && !counts(event))
            continue;
        const auto [found, isNew] = positions.try_emplace(events[event], ranked.size());
        if (isNew)
            ranked.emplace_back(events[event], 0);
        ++ranked[found->second].second;
    }
    std::ranges::stable_sort(ranked, std::greater(), &PartnerCount::second);
    return ranked;
}

std::vector<Code> sharedStates(const Streams& streams, const BehaviourSettings& settings, const Progress& progress) {
    if (settings.alignment == Alignment::Rank)
        return {};
    const Ragged<Code> states = buildLists<Code>(streams.events.size(), 256, progress, [&] {
        return [&](std::size_t person, std::vector<Code>& own) {
            for (const PartnerCount& partner : frequentPartners(streams.events[person], settings, {}))
                own.push_back(partner.first);
        };
    });
    std::vector<Code> shared;
    for (const PartnerCount& partner : rankPartners(states.items))
        if (std::ssize(shared) < settings.states)
            shared.push_back(partner.first);
    return shared;
}

Chain countChain(std::span<const Code> events, std::span<const Code> shared, const BehaviourSettings& settings,
                 const EventFilter& counts) {
    const bool isByRank = settings.alignment == Alignment::Rank;
    const std::size_t rest = isByRank ? settings.states : shared.size();
    Chain chain(rest + 1);
    std::size_t rank = 0;
    for (const auto& [partner, count] : frequentPartners(events, settings, counts))
        if (const std::size_t state = isByRank ? rank++ : std::ranges::find(shared, partner) - shared.begin();
            state < rest)
            chain.partners[state] = partner;
    std::size_t before = 0;
    for (std::size_t event = 0; event < events.size(); ++event) {
        const std::size_t state =
            std::find(chain.partners.begin(), chain.partners.end() - 1, events[event]) - chain.partners.begin();
        if (!counts || counts(event)) {
            ++chain.visits[state];
            chain.steps[before * chain.states() + state] += event > 0 ? 1 : 0;
        }
        before = state;
    }
    return chain;
}

MarkovModel fitChain(const Chain& chain, double smoothing, double tolerance) {
    const auto states = Eigen::Index(chain.states());
    Eigen::RowVectorXd shares = Eigen::Map<const Eigen::RowVectorXf>(chain.visits.data(), states).cast<double>();
    shares /= shares.sum();
    ChainMatrix matrix =
        Eigen::Map<const Eigen::MatrixXf>(chain.steps.data(), states, states).transpose().cast<double>();
    matrix.rowwise() += smoothing * shares;
    matrix.array().colwise() /= matrix.rowwise().sum().eval().array();
    MarkovModel model{{matrix.data(), matrix.data() + matrix.size()}};
    // Squaring doubles the steps. Successive powers of a nearly periodic chain agree long before it has converged, so
    // the rows are compared instead.
    constexpr int mostSquarings = 40;
    for (int round = 0;
         round < mostSquarings && (matrix.colwise().maxCoeff() - matrix.colwise().minCoeff()).maxCoeff() > tolerance;
         ++round)
        matrix = matrix.lazyProduct(matrix).eval();
    model.converged.assign(matrix.data(), matrix.data() + matrix.size());
    const Eigen::RowVectorXd limit = matrix.colwise().mean();
    model.limit.assign(limit.begin(), limit.end());
    return model;
}

PooledChain poolChains(std::span<const Chain> chains, std::span<const Code> members, double smoothing,
                       double tolerance) {
    const std::size_t states = chains.front().states();
    PooledChain pooled{std::vector<double>(states * states), std::vector<double>(states)};
    for (const Code member : members) {
        const Chain& chain = chains[member];
        const double steps = std::accumulate(chain.steps.begin(), chain.steps.end(), 0.0);
        for (std::size_t cell = 0; cell < chain.steps.size(); ++cell)
            pooled.transitions[cell] += chain.steps[cell] / steps;
        const std::vector<double> limit = fitChain(chain, smoothing, tolerance).limit;
        for (std::size_t state = 0; state < states; ++state)
            pooled.limit[state] += limit[state] / double(members.size());
    }
    for (std::size_t from = 0; from < states; ++from) {
        const std::span<double> row = std::span(pooled.transitions).subspan(from * states, states);
        const double total = std::accumulate(row.begin(), row.end(), 0.0);
        for (double& share : row)
            share = total > 0 ? share / total : NAN;
    }
    return pooled;
}

} // namespace wayglass
