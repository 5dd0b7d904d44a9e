#pragma once

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/tasks/cluster_names.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The result's table `clusters`, with these names, and with each habit described in the reader's language.
Table describedClusters(const Entry& result, const ClusterNames& names);

/// The same with the project's names. While people are selected it marks their clusters, and leaves out no other,
/// since the rule for exports needs the whole partition.
Table clusterTable(const ViewInput& input);

/// Its columns, given those that are stored.
QStringList withDescription(QStringList stored);

/// A row of such a table.
struct ShownCluster {
    QString title() const { return clusterTitle(index, name); }

    /// From 0.
    int index = 0;
    QString name;
    QString description;
    qint64 people = 0;
    double stability = 0;
    bool isWeak = false;
    /// The selected people are all in other clusters.
    bool isDimmed = false;
};

std::vector<ShownCluster> clustersIn(const Table& described);

} // namespace wayglass
