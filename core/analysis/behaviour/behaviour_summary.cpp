#include "core/analysis/behaviour/behaviour_summary.h"

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/analysis/behaviour/cluster_measures.h"
#include "core/base/tr.h"
#include "core/privacy/small_groups.h"

namespace wayglass {

QString summarizeHabits(const EntryInfo& result, int smallestGroup) {
    const BehaviourSchema& schema = behaviourSchema;
    const BehaviourSettings settings = savedSettings(bindBehaviour, result.parameters);
    const qint64 leftOut = result[schema.peopleWithTooLittleData];
    const QString people = partOfTotalText(result[schema.peopleCount], leftOut, smallestGroup);
    const auto count = [&](const Fact<qint64>& fact) { return countText(result[fact]); };
    if (result[schema.differentHabits] == 1)
        return Tr::tr("All %1 people have the same habit, so there is nothing to tell apart.").arg(people);
    QStringList sentences{Tr::tr("Clusters of habits among %1 people: %2.").arg(people, count(schema.clusterCount))};
    if (result[schema.weakClusters] == result[schema.clusterCount])
        sentences << Tr::tr(
            "All are weak: they do not come back in halves of the data, and may be cuts through noise.");
    else if (result[schema.weakClusters] > 0)
        sentences
            << Tr::tr("Weak, as they do not come back in halves of the data: %1.").arg(count(schema.weakClusters));
    else if (result[schema.clusterCount] > 1)
        sentences << Tr::tr("Each comes back in separate halves of the data.");
    if (result[schema.differentHabits] < settings.clusters)
        sentences << Tr::tr("Only %1 different habits occur, so there can be no more clusters.")
                         .arg(count(schema.differentHabits));
    if (settings.method == HabitMethod::Knn)
        sentences << (result[schema.seeds] > 0
                          ? Tr::tr("Labelled seeds: %1.").arg(headCountText(result[schema.seeds], smallestGroup))
                          : Tr::tr("No seeds were labelled, so they were picked automatically."));
    else if (result[schema.graphParts] > result[schema.clusterCount])
        sentences << Tr::tr("People fall into %1 unconnected groups, of which the nearest were joined.")
                         .arg(count(schema.graphParts));
    if (result[schema.shareInRest] > 0.5)
        sentences
            << Tr::tr("%1 of the events have no state of their own.").arg(percentText(result[schema.shareInRest]));
    if (result[schema.adjustedRand] >= 0.1)
        sentences << Tr::tr("Against \"%1\", precision is %2 and recall %3.")
                         .arg(result[schema.rosterColumns].value(0), scoreText(result[schema.precision]),
                              scoreText(result[schema.recall]));
    else if (result.inputs.contains("roster"))
        sentences << Tr::tr("They follow no column of the roster.");
    if (leftOut > 0)
        sentences << Tr::tr("Too little data to tell: %1.")
                         .arg(partOfTotalText(leftOut, result[schema.peopleCount], smallestGroup));
    return sentences.join(' ');
}

} // namespace wayglass
