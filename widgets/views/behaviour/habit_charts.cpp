#include "widgets/views/behaviour/habit_charts.h"

#include "core/base/tr.h"
#include "widgets/charts/chart_view.h"
#include "widgets/views/behaviour/habit_result.h"

namespace wayglass {

std::shared_ptr<View> eigenvalueChart(const ViewContext& context) {
    const std::vector<double>& values = context.entry.table("eigenvalues")["eigenvalue"].reals;
    auto chart = std::make_shared<ChartView>();
    ChartView::Series used{.ink = Ink::Accent};
    ChartView::Series others{.ink = seriesInk(5)};
    for (int rank = 0; rank < std::ssize(values); ++rank) {
        chart->categories << QString::number(rank + 1);
        (rank < context.entry.info.count("clusters") ? used : others).points << QPointF(rank, values[rank]);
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
    const auto result = HabitResult::of(context.library, context.entry.info);
    const ClusterNames names = clusterNamesOf(context.library, context.entry.info);
    auto chart = std::make_shared<ChartView>();
    for (int cluster = 0; cluster < result->clusterCount(); ++cluster) {
        if (!result->shows(cluster, context.smallestGroup))
            continue;
        chart->add(
            {.ink = seriesInk(cluster),
             .points = {QPointF(double(chart->categories.size()), result->clusters()["stability"].reals[cluster])}});
        chart->categories << names.titleOf(cluster);
    }
    chart->title = Tr::tr("Stability of the clusters");
    chart->subtitle = Tr::tr("Overlap in halves of the data; under 0.5 is weak.");
    chart->needsSubtitle = true;
    chart->note = context.withheldNote();
    chart->x.title = Tr::tr("Cluster");
    chart->y = {.title = Tr::tr("Stability"), .most = 1, .step = 0.5};
    chart->isStacked = true;
    return chart;
}

std::shared_ptr<View> habitComparisonChart(const ViewContext& context) {
    const Table& table = context.entry.table("comparison");
    const std::vector<Choice> methods = habitMethods();
    auto chart = std::make_shared<ChartView>();
    for (const Choice& representation : representations())
        chart->categories << representation.title;
    // Dark for D and pale for F, in a hue for each method.
    constexpr std::array inks{seriesInk(5), seriesInk(0), Ink::Faint, Ink::Muted};
    for (std::size_t index = 0; index < inks.size(); ++index) {
        const QString measure = index % 2 == 0 ? "f" : "d";
        ChartView::Series series{measure.toUpper() + " · " + methods[index / 2].title, inks[index]};
        for (std::size_t row = index / 2; row < table.rowCount(); row += methods.size())
            series.points << QPointF(double(series.points.size()), table[measure].reals[row]);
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
    const auto result = HabitResult::of(context.library, context.entry.info);
    const std::vector<Row> people = result->requireRows(context.focus.people);
    const int cluster = result->commonCluster(people);
    auto chart = std::make_shared<ChartView>();
    chart->categories = result->stateNames({}, context.disclosure);
    ChartView::Series own{Tr::tr("Selection"), cluster < 0 ? Ink::Accent : seriesInk(cluster)};
    ChartView::Series all{Tr::tr("Everybody"), Ink::Faint};
    for (const double share : result->chainOf(people).limit) {
        all.points << QPointF(double(own.points.size()), 0);
        own.points << QPointF(double(own.points.size()), 100 * share);
    }
    for (int each = 0; each < result->clusterCount(); ++each) {
        const double percent = 100.0 * double(result->membersOf(each).size()) / double(result->people().rowCount());
        const std::vector<double> limit = result->chainOfCluster(each).limit;
        for (qsizetype state = 0; state < all.points.size(); ++state)
            all.points[state].ry() += percent * limit[state];
    }
    chart->title = Tr::tr("Limit distribution of %1").arg(context.describe({result->idsOf(people)}));
    chart->x.title = result->stateAxisTitle();
    chart->y.title = Tr::tr("Share (%)");
    chart->add(own);
    chart->add(all);
    return chart;
}

} // namespace wayglass
