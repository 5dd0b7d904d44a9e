#include "widgets/views/behaviour/habit_words.h"

#include "core/base/tr.h"
#include "core/views/behaviour/chain_numbers.h"
#include "core/views/behaviour/habit_result.h"

namespace wayglass {

std::vector<ShownCluster> shownClusters(const ViewContext& context) {
    return clustersIn(context.numbers()[behaviourSchema.clusters]);
}

QString markedIfWeak(const QString& words, const ShownCluster& cluster) {
    return cluster.isWeak ? words + " · " + Tr::tr("weak") : words;
}

Ink inkOfCommonCluster(const std::vector<std::int64_t>& clusters, Ink otherwise) {
    return clusters.empty() || clusters.front() == noInteger ? otherwise : seriesInk(clusters.front() - 1);
}

QString describeChainOwners(const ViewContext& context, bool isWithheld) {
    if (isWithheld)
        return context.describe({context.focus.people});
    const auto result = HabitResult::of(context.library, context.entry.info);
    return context.describe({result->idsOf(result->rowsOf(context.focus.people))});
}

QStringList stateNames(const ViewContext& context) {
    const Column& partners = stateNamesTable.partnersOrPlacesIn(context.numbers()[stateNamesTable]);
    QStringList names;
    for (std::size_t state = 0; state + 1 < partners.size(); ++state) {
        const QString name = context.disclosure.label(partners, partners.codes[state]);
        names << (name.isEmpty() ? stateNumber(state) : name);
    }
    return names << Tr::tr("Rest");
}

QString stateNumber(std::size_t state) {
    return '#' + QString::number(state + 1);
}

QString describeLimit(const QString& state, double share) {
    return Tr::tr("State %1: %2 in the long run").arg(state, percentText(share));
}

QString describeStep(const QString& from, const QString& to, double chance) {
    return from + " → " + to + ": " + (std::isnan(chance) ? Tr::tr("Unknown") : percentText(chance));
}

LegendEntry chanceLegend() {
    return {.ink = rampInk(0), .text = Tr::tr("Chance of the step, 0 to 100%"), .rampTo = rampInk(1)};
}

Selector selectPeople(QStringList ids) {
    return [ids = std::move(ids)](Focus& focus) { focus.people = ids; };
}

} // namespace wayglass
