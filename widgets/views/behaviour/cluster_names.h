#pragma once

#include "widgets/common/library.h"

namespace wayglass {

/// What the user calls a result's clusters, which are numbered from 0 here. For worker threads: it reads the project.
class ClusterNames {
public:
    ClusterNames(const Library& library, const EntryInfo& result);

    /// Empty for a cluster without one.
    QString nameOf(int cluster) const { return m_names[QString::number(cluster + 1)].toString(); }

    /// Its number, and its name if it has one.
    QString titleOf(int cluster) const;

    static void rename(const Library& library, const EntryInfo& result, int cluster, const QString& name);

private:
    QJsonObject m_names;
};

} // namespace wayglass
