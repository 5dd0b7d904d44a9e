#pragma once

#include "core/analysis/behaviour/habit_clusters.h"

namespace wayglass {

/// A cluster whose stability is below this is called weak.
inline constexpr double leastStability = 0.5;

/// Gives a label to each of some people's profiles.
using Recluster = std::function<std::vector<int>(const HabitProfiles&, const Progress&)>;

/// Up to `most` people, spread evenly over each cluster in proportion to its size, with at least one of each.
std::vector<Code> sampleOfClusters(const Ragged<Code>& members, std::size_t most);

/// Deals each stream's events into two halves and clusters each half anew. A cluster's stability is the mean Jaccard
/// index of it and its best matches in both halves. Resampling people instead would keep each one's chance quirks, and
/// cut a cloud of noise in the same place every time.
std::vector<double> measureStability(const Streams& streams, std::span<const Code> shared, const Partition& partition,
                                     const BehaviourSettings& settings, const Recluster& recluster,
                                     const Progress& progress);

} // namespace wayglass
