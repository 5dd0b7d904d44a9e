#include "widgets/views/behaviour/cluster_names.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wayglass {

namespace {

/// By id, since another run under the same name numbers its clusters anew.
QString namesSetting(const EntryInfo& result) {
    return "state/cluster-names/" + QString::number(result.id);
}

} // namespace

ClusterNames::ClusterNames(const Library& library, const EntryInfo& result)
    : m_names(QJsonDocument::fromJson(library.project().setting(namesSetting(result)).toUtf8()).object()) {
    // Clusters from labelled seeds come with names.
    const QJsonArray given = result.facts["cluster_names"].toArray();
    for (int cluster = 0; cluster < given.size(); ++cluster)
        if (nameOf(cluster).isEmpty())
            m_names[QString::number(cluster + 1)] = given[cluster];
}

QString ClusterNames::titleOf(int cluster) const {
    return QString::number(cluster + 1) + (nameOf(cluster).isEmpty() ? QString() : " · " + nameOf(cluster));
}

void ClusterNames::rename(const Library& library, const EntryInfo& result, int cluster, const QString& name) {
    library.project().atomically([&] {
        QJsonObject names = ClusterNames(library, result).m_names;
        names[QString::number(cluster + 1)] = name;
        library.project().setSetting(namesSetting(result), jsonText(names));
    });
}

} // namespace wayglass
