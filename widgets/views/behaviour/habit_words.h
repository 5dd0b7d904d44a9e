#pragma once

#include "core/views/behaviour/cluster_table.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// Those that the view may show.
std::vector<ShownCluster> shownClusters(const ViewContext& context);
/// Such as "2 · Devoted · weak".
QString markedIfWeak(const QString& words, const ShownCluster& cluster);
/// The colour of the cluster in a table's first row, if it has one.
Ink inkOfCommonCluster(const std::vector<std::int64_t>& clusters, Ink otherwise);
/// The selected people who are in the result, in words. Where their number is withheld, all who are selected.
QString describeChainOwners(const ViewContext& context, bool isWithheld);

/// The partners or places of the view's states, and ranks where they have none.
QStringList stateNames(const ViewContext& context);
QString stateNumber(std::size_t state);
QString describeLimit(const QString& state, double share);
/// `chance` is NaN from a state that is never left.
QString describeStep(const QString& from, const QString& to, double chance);
LegendEntry chanceLegend();

Selector selectPeople(QStringList ids);

} // namespace wayglass
