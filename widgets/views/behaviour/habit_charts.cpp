#include "widgets/views/behaviour/habit_charts.h"

#include "core/base/tr.h"
#include "core/views/behaviour/chain_numbers.h"
#include "widgets/charts/chart_view.h"
#include "widgets/views/behaviour/habit_words.h"

namespace wayglass {

std::shared_ptr<View> eigenvalueChart(const ViewContext& context) {
    const std::vector<double>& values = context.numbers()[behaviourSchema.eigenvalues.eigenvalue];
    auto chart = std::make_shared<ChartView>();
    ChartView::Series used{.ink = Ink::Accent};
    ChartView::Series others{.ink = seriesInk(5)};
    for (int rank = 0; rank < std::ssize(values); ++rank) {
        chart->categories << QString::number(rank + 1);
        (rank < context.entry[behaviourSchema.clusterCount] ? used : others).points << QPointF(rank, values[rank]);
    }
    chart->title = Tr::tr("Eigenvalues of the similarity graph");
    chart->subtitle = Tr::tr("A jump after the first %1 speaks for that many clusters.").arg(used.points.size());
    chart->needsSubtitle = true;
    chart->x.title = Tr::tr("Smallest first");
    chart->y.title = Tr::tr("Eigenvalue");
    chart->isStacked = true;
    chart->add(used);
    chart->add(others);
    return chart;
}

std::shared_ptr<View> stabilityChart(const ViewContext& context) {
    auto chart = std::make_shared<ChartView>();
    for (const ShownCluster& cluster : shownClusters(context)) {
        chart->add({.ink = cluster.isDimmed ? Ink::Faint : seriesInk(cluster.index),
                    .points = {QPointF(double(chart->categories.size()), cluster.stability)}});
        chart->categories << cluster.title();
    }
    chart->title = Tr::tr("Stability of the clusters");
    chart->subtitle = Tr::tr("Overlap in halves of the data; under 0.5 is weak.");
    chart->needsSubtitle = true;

    chart->x.title = Tr::tr("Cluster");
    chart->y = {.title = Tr::tr("Stability"), .most = 1, .step = 0.5};
    chart->isStacked = true;
    return chart;
}

std::shared_ptr<View> habitComparisonChart(const ViewContext& context) {
    const auto& schema = behaviourSchema.comparison;
    const Table& table = context.numbers()[schema];
    const EnumColumn<HabitMethod> methodOf = table[schema.method];
    const EnumColumn<Representation> representationOf = table[schema.representation];
    const std::vector<Choice> methods = habitMethods();
    auto chart = std::make_shared<ChartView>();
    for (const Choice& representation : representations())
        chart->categories << representation.title;
    // Dark for D and pale for F, in a hue for each method.
    constexpr std::array inks{seriesInk(5), seriesInk(0), Ink::Faint, Ink::Muted};
    for (std::size_t index = 0; index < inks.size(); ++index) {
        const bool isF = index % 2 == 0;
        const std::vector<double>& distances = table[isF ? schema.f : schema.d];
        ChartView::Series series{(isF ? "F · " : "D · ") + methods[index / 2].title, inks[index]};
        for (Row row = 0; row < table.rowCount(); ++row)
            if (methodOf[row] == HabitMethod(index / 2))
                series.points << QPointF(int(representationOf[row]), distances[row]);
        chart->add(series);
    }
    chart->title = Tr::tr("Representations and methods compared");
    chart->subtitle = Tr::tr(
        "F, within clusters, should be small and D, between them, large. Each representation has its own scale.");
    chart->needsSubtitle = true;
    chart->y.title = Tr::tr("Mean distance");
    return chart;
}

std::shared_ptr<View> limitChart(const ViewContext& context) {
    const Entry& numbers = context.numbers();
    const auto barsOf = [&](const LimitTable& schema) {
        QList<QPointF> bars;
        for (const double share : numbers[schema.share])
            bars << QPointF(double(bars.size()), 100 * share);
        return bars;
    };
    const QList<QPointF> own = barsOf(selectedLimit);
    auto chart = std::make_shared<ChartView>();
    chart->categories = stateNames(context);
    chart->title = Tr::tr("Limit distribution of %1").arg(describeChainOwners(context, own.isEmpty()));
    chart->x.title = context.entry[behaviourSchema.isOfPlaces] ? Tr::tr("Places, most frequent first")
                                                               : Tr::tr("Partners, most frequent first");
    chart->y.title = Tr::tr("Share (%)");
    chart->add({Tr::tr("Selection"), inkOfCommonCluster(numbers[selectedLimit.cluster], Ink::Accent), own});
    chart->add({Tr::tr("Everybody"), Ink::Faint, barsOf(everybodysLimit)});
    return chart;
}

} // namespace wayglass
