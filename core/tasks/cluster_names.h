#pragma once

#include "core/store/project.h"

namespace wayglass {

/// The number of a cluster that is counted from 0, and its name if it has one.
QString clusterTitle(int cluster, const QString& name);

/// What the clusters of a result are called. They are numbered from 0 here. A plain value.
///
/// Each run numbers its clusters anew, so a name is kept with a sample of the people it was given to, and goes to the
/// cluster that most of them are in, if they also make up most of that.
class ClusterNames {
public:
    static constexpr int longestName = 60;

    /// A result of another analysis than `behaviour` has no names. It needs only its table `people`.
    ClusterNames(const Project& project, const Entry& result);

    /// Empty for a cluster without one.
    QString nameOf(int cluster) const { return m_names.value(cluster); }

    QString titleOf(int cluster) const { return clusterTitle(cluster, nameOf(cluster)); }

private:
    QMap<int, QString> m_names;
};

/// An empty name takes the user's away. Throws UsageError if the result has no such cluster.
void nameCluster(Project& project, const Entry& result, int cluster, const QString& name);

} // namespace wayglass
