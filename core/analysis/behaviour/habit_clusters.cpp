#include "core/analysis/behaviour/habit_clusters.h"

#include "core/learn/kmeans.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <random>

namespace wayglass {

namespace {

/// As many as there are colours to tell them apart.
constexpr int mostAutomaticClusters = 10;
constexpr std::size_t seedsPerCluster = 10;

/// The first person with each profile. Fills in everybody's position among those.
std::vector<Code> distinctProfiles(const HabitProfiles& profiles, std::vector<Code>& nodeOf) {
    std::vector<Code> firsts;
    boost::unordered_flat_map<std::vector<float>, Code> nodes;
    for (Code person = 0; person < profiles.size(); ++person) {
        const auto [found, isNew] =
            nodes.try_emplace({profiles[person].begin(), profiles[person].end()}, firsts.size());
        if (isNew)
            firsts.push_back(person);
        nodeOf.push_back(found->second);
    }
    return firsts;
}

/// A graph in more parts than are wanted does not say which belong together, but their profiles do.
std::vector<int> joinParts(const HabitProfiles& nodes, std::span<const double> weights, const Spectrum& spectrum,
                           int clusters, unsigned seed, const Progress& progress) {
    const Ragged<Code> parts =
        groupIndices(nodes.size(), spectrum.parts, [&](std::size_t node) { return spectrum.partOf[node]; });
    std::vector<double> sizes(parts.size());
    for (std::size_t node = 0; node < nodes.size(); ++node)
        sizes[spectrum.partOf[node]] += weights[node];
    const std::vector<int> joined = kMeans(nodes.centres(parts).values(), sizes, clusters, seed, progress);
    std::vector<int> labels;
    for (const int part : spectrum.partOf)
        labels.push_back(joined[part]);
    return labels;
}

} // namespace

Partition::Partition(const std::vector<int>& labels) {
    for (const auto& [label, count] : rankPartners(std::vector<Code>(labels.begin(), labels.end())))
        sources.push_back(int(label));
    for (const int label : labels)
        clusterOf.push_back(int(std::ranges::find(sources, label) - sources.begin()));
    members = groupIndices(labels.size(), sources.size(), [&](std::size_t person) { return clusterOf[person]; });
}

SpectralClusters clusterSpectrally(const HabitProfiles& profiles, int clusters, const BehaviourSettings& settings,
                                   const Progress& progress) {
    SpectralClusters found;
    const HabitProfiles nodes = profiles.subset(distinctProfiles(profiles, found.nodeOf));
    std::vector<double> weights(nodes.size());
    for (const Code node : found.nodeOf)
        ++weights[node];
    found.graph = similarityGraph(nodes, weights, settings.neighbours, settings.seed, progress.part(0, 0.4));
    found.spectrum = findSpectrum(found.graph, (clusters > 0 ? std::max(clusters, 2) : mostAutomaticClusters) + 1,
                                  progress.part(0.4, 0.8));
    if (clusters == 0)
        clusters = clustersByEigengap(found.spectrum.values, mostAutomaticClusters);
    clusters = std::min(clusters, int(nodes.size()));
    const std::vector<int> ofNode =
        found.spectrum.parts > clusters
            ? joinParts(nodes, weights, found.spectrum, clusters, settings.seed, progress.part(0.8, 1))
            : clusterSpectrum(found.spectrum, weights, clusters, settings.seed, progress.part(0.8, 1));
    std::vector<int> labels;
    for (const Code node : found.nodeOf)
        labels.push_back(ofNode[node]);
    found.partition = Partition(labels);
    return found;
}

Seeds pickSeeds(const HabitProfiles& profiles, int clusters, unsigned seed, const Progress& progress) {
    Seeds seeds;
    std::mt19937_64 random(seed);
    // A person's chance is their divergence from the nearest seed so far.
    std::vector<double> chances(profiles.size(), 1e30);
    std::vector<double> running(profiles.size());
    while (seeds.people.size() < seedsPerCluster * clusters) {
        progress.check();
        std::partial_sum(chances.begin(), chances.end(), running.begin());
        if (running.back() <= 0)
            break;
        seeds.people.push_back(Code(
            std::ranges::upper_bound(running, running.back() * double(random() >> 12) * 0x1p-52) - running.begin()));
        for (std::size_t person = 0; person < profiles.size(); ++person)
            chances[person] = std::min<double>(chances[person], profiles.divergence(person, seeds.people.back()));
    }
    seeds.labels = kMeans(profiles.subset(seeds.people).values(), std::vector<double>(seeds.people.size(), 1), clusters,
                          seed, progress);
    return seeds;
}

std::vector<int> voteBySeeds(const HabitProfiles& profiles, const HabitProfiles& seedProfiles,
                             std::span<const int> labels, int voters, const Progress& progress) {
    std::vector<int> voted(profiles.size());
    const int classes = std::ranges::max(labels) + 1;
    forEachIndex(profiles.size(), 256, progress, [&](std::size_t person) {
        std::vector<SimilarPerson> seeds(labels.size());
        for (Code seed = 0; seed < labels.size(); ++seed)
            seeds[seed] = {profiles.divergence(person, seedProfiles, seed), seed};
        const auto last = seeds.begin() + std::min<std::ptrdiff_t>(voters, std::ssize(seeds));
        std::ranges::partial_sort(seeds, last);
        std::vector<double> votes(classes);
        for (const SimilarPerson& seed : std::span(seeds.begin(), last))
            votes[labels[seed.person]] += 1 / (seed.divergence + 1e-12);
        voted[person] = int(std::ranges::max_element(votes) - votes.begin());
    });
    return voted;
}

} // namespace wayglass
