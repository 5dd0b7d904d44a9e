#include "core/analysis/behaviour/stability.h"

#include <random>

namespace wayglass {

namespace {

constexpr std::size_t mostResampledPeople = 1000;
/// Events are dealt in runs, which keep bursts together.
constexpr std::size_t longestRun = 10;

/// Of each two runs in a row, a coin gives one to either half.
std::array<Chain, 2> halveStream(std::span<const Code> events, std::span<const Code> shared,
                                 const BehaviourSettings& settings, std::uint64_t seed) {
    const std::size_t run = std::clamp<std::size_t>(events.size() / 8, 1, longestRun);
    std::mt19937_64 random(seed);
    std::vector<std::size_t> coins(events.size() / run / 2 + 1);
    std::ranges::generate(coins, [&] { return random() % 2; });
    const auto half = [&](std::size_t side) {
        return countChain(events, shared, settings,
                          [&](std::size_t event) { return (event / run + coins[event / run / 2]) % 2 == side; });
    };
    return {half(0), half(1)};
}

/// Whether each person is in the cluster of `other` that overlaps most with those who are `inCluster`.
std::vector<bool> bestMatch(const std::vector<bool>& inCluster, const Partition& other) {
    const auto size = double(std::ranges::count(inCluster, true));
    const Code best = std::ranges::max(indicesBelow(other.size()), {}, [&](Code cluster) {
        const auto common =
            double(std::ranges::count_if(other.members[cluster], [&](Code person) { return inCluster[person]; }));
        return common / (size + double(other.members[cluster].size()) - common);
    });
    std::vector<bool> matched(inCluster.size());
    for (const Code person : other.members[best])
        matched[person] = true;
    return matched;
}

double recovery(const std::vector<bool>& inCluster, const std::array<Partition, 2>& halves) {
    const std::vector<bool> first = bestMatch(inCluster, halves[0]);
    const std::vector<bool> second = bestMatch(inCluster, halves[1]);
    double inAll = 0;
    double inAny = 0;
    for (std::size_t person = 0; person < inCluster.size(); ++person) {
        inAll += inCluster[person] && first[person] && second[person] ? 1 : 0;
        inAny += inCluster[person] || first[person] || second[person] ? 1 : 0;
    }
    return inAll / inAny;
}

} // namespace

std::vector<Code> sampleOfClusters(const Ragged<Code>& members, std::size_t most) {
    std::vector<Code> sample;
    for (std::size_t cluster = 0; cluster < members.size(); ++cluster) {
        const std::span<const Code> own = members[cluster];
        const std::size_t count = std::clamp<std::size_t>(own.size() * most / members.items.size(), 1, own.size());
        for (std::size_t taken = 0; taken < count; ++taken)
            sample.push_back(own[taken * own.size() / count]);
    }
    return sample;
}

std::vector<double> measureStability(const Streams& streams, std::span<const Code> shared, const Partition& partition,
                                     const BehaviourSettings& settings, const Recluster& recluster,
                                     const Progress& progress) {
    const std::vector<Code> sample = sampleOfClusters(partition.members, mostResampledPeople);
    std::vector<std::array<Partition, 2>> rounds(settings.resamples);
    const Progress quiet = progress.part(0, 0);
    forEachIndex(rounds.size(), 1, progress, [&](std::size_t round) {
        std::mt19937_64 random(settings.seed * rounds.size() + round);
        std::array<std::vector<Chain>, 2> chains;
        for (const Code person : sample) {
            std::array<Chain, 2> halves = halveStream(streams.events[person], shared, settings, random());
            for (const int side : {0, 1})
                chains[side].push_back(std::move(halves[side]));
        }
        for (const int side : {0, 1})
            rounds[round][side] = Partition(recluster(represent(chains[side], settings, quiet), quiet));
    });
    std::vector<double> stability(partition.size());
    for (std::size_t cluster = 0; cluster < partition.size(); ++cluster) {
        std::vector<bool> inCluster;
        for (const Code person : sample)
            inCluster.push_back(partition.clusterOf[person] == int(cluster));
        for (const std::array<Partition, 2>& halves : rounds)
            stability[cluster] += recovery(inCluster, halves) / double(rounds.size());
    }
    return stability;
}

} // namespace wayglass
