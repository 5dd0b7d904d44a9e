#pragma once

#include "core/analysis/behaviour/similarity_graph.h"

namespace wayglass {

/// People in clusters numbered from 0, none of them empty.
struct Partition {
    std::vector<int> clusterOf;
    Ragged<Code> members;
    /// The label that each cluster had before it was numbered by falling size.
    std::vector<int> sources;

    Partition() = default;
    explicit Partition(const std::vector<int>& labels);

    std::size_t size() const { return members.size(); }
};

/// Identical people are one node of the graph, so they are never parted.
struct SpectralClusters {
    std::vector<Code> nodeOf;
    Affinity graph;
    Spectrum spectrum;
    Partition partition;
};

/// With `clusters` at 0, their number comes from the eigengap. There are no more than there are different profiles.
SpectralClusters clusterSpectrally(const HabitProfiles& profiles, int clusters, const BehaviourSettings& settings,
                                   const Progress& progress);

/// People whose labels the others take.
struct Seeds {
    std::vector<Code> people;
    std::vector<int> labels;
};

/// Stands in for the paper's choice by hand: ten people a cluster who differ widely, grouped by k-means.
Seeds pickSeeds(const HabitProfiles& profiles, int clusters, unsigned seed, const Progress& progress);

/// The nearest seeds vote, the nearer with more weight. `seedProfiles` has a row for each label.
std::vector<int> voteBySeeds(const HabitProfiles& profiles, const HabitProfiles& seedProfiles,
                             std::span<const int> labels, int voters, const Progress& progress);

} // namespace wayglass
