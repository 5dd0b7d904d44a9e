#pragma once

#include "core/analysis/behaviour/habit_clusters.h"

namespace wayglass {

/// In the representation's own distance: the L2 norm, or the root of the symmetric divergence.
struct Compactness {
    /// From each person to their cluster's centre.
    std::vector<double> distances;
    /// The mean of those.
    double f = 0;
    /// The mean distance between two centres; 0 for one cluster.
    double d = 0;
};

Compactness measureCompactness(const HabitProfiles& profiles, const Partition& partition);

/// Clusters against known labels, over the people who have one.
struct Agreement {
    /// By cluster, then by label.
    std::vector<std::vector<qint64>> counts;
    qint64 people = 0;
    /// The share of people who have their cluster's commonest label.
    double precision = 0;
    /// The share of people who are in their label's commonest cluster.
    double recall = 0;
    /// Hubert and Arabie 1985: 0 by chance, 1 for the same partition.
    double adjustedRand = 0;
};

/// `labels` has a position among `labelCount`, or `noCode`, for each person.
Agreement measureAgreement(const Partition& partition, std::span<const Code> labels, std::size_t labelCount);

/// With three decimals, so that a few errors do not round to none.
QString scoreText(double score);

} // namespace wayglass
