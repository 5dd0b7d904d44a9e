#pragma once

#include "core/analysis/behaviour/cluster_measures.h"
#include "core/learn/confusion.h"

namespace wayglass {

/// The chosen clustering, with all that its tables are made from.
struct HabitStudy {
    BehaviourSettings settings;
    Streams streams;
    std::vector<Code> shared;
    std::vector<Chain> chains;
    SpectralClusters spectral;
    /// The user's seeds and the names of their labels; empty if there are none.
    Seeds seeds;
    QStringList seedLabels;
    Partition partition;
    Compactness compactness;
    std::vector<double> stability;
    /// By node.
    std::vector<Point> positions;
};

/// `people` and `clusters`.
std::array<Table, 2> membershipTables(const HabitStudy& study, const Progress& progress);
/// `states` and `steps`, from which each person's chain can be read again.
std::array<Table, 2> chainTables(const HabitStudy& study);
std::vector<Chain> chainsInTables(const Entry& result);
Table clusterChainsTable(const HabitStudy& study, const Progress& progress);
Table eigenvaluesTable(const Spectrum& spectrum);
/// Every pair of a sample that is in order of cluster.
Table similarityTable(const HabitStudy& study, const HabitProfiles& profiles);

} // namespace wayglass
