#include "core/tasks/cluster_names.h"

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/base/tr.h"
#include "core/people/pseudonyms.h"
#include "core/tasks/annotating.h"

#include <QJsonArray>
#include <QUuid>

namespace wayglass {

namespace {

constexpr qsizetype mostSampledMembers = 200;

/// The pseudonyms in each cluster of a result.
class Membership {
public:
    Membership(const Project& project, const Entry& result) {
        const Column& people = result[behaviourSchema.people.person];
        const std::vector<std::int64_t>& clusters = result[behaviourSchema.people.cluster];
        const QStringList names = Pseudonyms(project.key()).people(people.labels);
        for (Row row = 0; row < people.size(); ++row) {
            const QString& name = names[people.codes[row]];
            const auto cluster = int(clusters[row] - 1);
            m_clusterOf.insert(name, cluster);
            m_members[cluster] << name;
        }
    }

    QStringList membersOf(int cluster) const { return m_members.value(cluster); }

    /// -1 if the people who were given the name are no cluster here.
    int clusterNamedBy(const Annotation& name) const {
        const QJsonArray sample = name.value["members"].toArray();
        QMap<int, qsizetype> votes;
        qsizetype present = 0;
        for (const QJsonValue member : sample) {
            if (const int cluster = m_clusterOf.value(member.toString(), -1); cluster >= 0) {
                ++votes[cluster];
                ++present;
            }
        }
        for (const auto& [cluster, count] : votes.asKeyValueRange()) {
            const double together = double(count) * name.value["people_per_member"].toDouble(1);
            if (2 * count > present && 2 * together > double(m_members[cluster].size()))
                return cluster;
        }
        return -1;
    }

private:
    QHash<QString, int> m_clusterOf;
    QMap<int, QStringList> m_members;
};

} // namespace

ClusterNames::ClusterNames(const Project& project, const Entry& result) {
    if (!result.info.isResult || result.info.type != "behaviour")
        return;
    // Clusters from labelled seeds come with names.
    const QStringList ofSeeds = result[behaviourSchema.clusterNames];
    for (int cluster = 0; cluster < ofSeeds.size(); ++cluster)
        m_names[cluster] = ofSeeds[cluster];
    std::vector<Annotation> given = project.annotations(annotations::clusterName);
    if (given.empty())
        return;
    std::ranges::stable_sort(given, {}, &Annotation::time);
    const Membership membership(project, result);
    for (const Annotation& name : given)
        if (const int cluster = membership.clusterNamedBy(name); cluster >= 0)
            m_names[cluster] = name.value["name"].toString();
}

QString clusterTitle(int cluster, const QString& name) {
    return QString::number(cluster + 1) + (name.isEmpty() ? QString() : " · " + name);
}

void nameCluster(Project& project, const Entry& result, int cluster, const QString& name) {
    const Membership membership(project, result);
    QStringList members = membership.membersOf(cluster);
    if (members.isEmpty())
        throw UsageError(Tr::tr("\"%1\" has no cluster %2.").arg(result.info.name).arg(cluster + 1));
    // The order of pseudonyms is as good as random.
    members.sort();
    const QStringList sample = members.mid(0, mostSampledMembers);
    project.atomically([&] {
        for (const Annotation& earlier : project.annotations(annotations::clusterName))
            if (membership.clusterNamedBy(earlier) == cluster)
                project.removeAnnotation(earlier);
        if (name.isEmpty())
            return;
        refuseErased(project, sample);
        annotate(project, {annotations::clusterName,
                           QUuid::createUuid().toString(QUuid::Id128),
                           {},
                           {{"name", name},
                            {"members", QJsonArray::fromStringList(sample)},
                            {"people_per_member", double(members.size()) / double(sample.size())}}});
    });
}

} // namespace wayglass
