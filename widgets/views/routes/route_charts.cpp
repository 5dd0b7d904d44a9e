#include "widgets/views/routes/route_charts.h"

#include "core/analysis/analysis.h"
#include "core/analysis/routes/routes_schema.h"
#include "core/analysis/trips/route_settings.h"
#include "core/base/tr.h"
#include "widgets/charts/chart_view.h"

namespace wayglass {

namespace {

QList<QPointF> barsOf(const std::vector<double>& values, double scale) {
    QList<QPointF> bars;
    for (Row row = 0; row < values.size(); ++row)
        bars << QPointF(row, values[row] * scale);
    return bars;
}

std::shared_ptr<ChartView> methodChart(const ViewContext& context, const QString& title) {
    const Table& comparison = context.numbers()[routesSchema.comparison];
    const std::vector<Choice> methods = routeMethods();
    const qint64 sampled = savedSettings(bindRoutes, context.entry.info.parameters).comparedTrips;
    auto chart = std::make_shared<ChartView>();
    chart->title = title;
    chart->subtitle = Tr::tr("All methods on one sample of %1 trips.")
                          .arg(countText(std::min(context.entry[routesSchema.tripCount], sampled)));
    chart->isHorizontal = true;
    for (Row row = 0; row < comparison.rowCount(); ++row) {
        const auto method =
            std::ranges::find(methods, comparison[routesSchema.comparison.method].label(row), &Choice::id);
        chart->categories << (method == methods.end() ? QString() : method->title);
        chart->remarks << Tr::tr("Routes: %1").arg(comparison[routesSchema.comparison.clusters][row]);
    }
    return chart;
}

} // namespace

std::shared_ptr<View> kDistanceChart(const ViewContext& context) {
    const Table& curve = context.numbers()[routesSchema.kDistance];
    const double eps = context.entry[routesSchema.epsMetres];
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("K-distance");
    chart->subtitle = Tr::tr("How far a trip must reach to find %1 people.")
                          .arg(savedSettings(bindRoutes, context.entry.info.parameters).leastPeople);
    chart->x = {Tr::tr("Trips, nearest first (%)"), 100};
    chart->y.title = Tr::tr("Reach (m)");
    ChartView::Series distances{Tr::tr("K-distance")};
    // The last hundredth would flatten the knee out of sight.
    for (Row row = 0; row < curve.rowCount() * 99 / 100; ++row)
        distances.points << QPointF(100 * curve[routesSchema.kDistance.share][row],
                                    curve[routesSchema.kDistance.metres][row]);
    chart->add(distances);
    // K-means with a given number of clusters uses no reach.
    if (eps > 0)
        chart->add({Tr::tr("Reach used: %1 m").arg(eps), Ink::Alert, {{0, eps}, {100, eps}}, true});
    return chart;
}

std::shared_ptr<View> methodQualityChart(const ViewContext& context) {
    const Table& comparison = context.numbers()[routesSchema.comparison];
    auto chart = methodChart(context, Tr::tr("Quality of the methods"));
    chart->y = {Tr::tr("From 0 to 1; higher is better"), 1};
    chart->add(
        {Tr::tr("Separation (silhouette)"), seriesInk(0), barsOf(comparison[routesSchema.comparison.silhouette], 1)});
    chart->add(
        {Tr::tr("Share of trips on a route"), seriesInk(5), barsOf(comparison[routesSchema.comparison.clustered], 1)});
    return chart;
}

std::shared_ptr<View> methodTimeChart(const ViewContext& context) {
    auto chart = methodChart(context, Tr::tr("Run time of the methods"));
    chart->y.title = Tr::tr("Run time (ms)");
    chart->add({.points = barsOf(context.numbers()[routesSchema.comparison.seconds], 1000)});
    return chart;
}

} // namespace wayglass
