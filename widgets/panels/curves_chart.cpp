#include "widgets/panels/curves_chart.h"

#include "core/analysis/precision_recall_table.h"
#include "core/base/tr.h"
#include "widgets/charts/chart_view.h"

namespace wayglass {

std::shared_ptr<View> methodCurvesChart(const ViewContext& context, const std::vector<Choice>& methods,
                                        const QString& title) {
    const auto& schema = anyScoredResult.curves;
    const Table& curves = context.numbers()[schema];
    const QJsonObject averages = context.entry[anyScoredResult.averagePrecision];
    auto chart = std::make_shared<ChartView>();
    chart->title = title;
    chart->subtitle = Tr::tr("The legend gives each method's average precision.");
    chart->x = {Tr::tr("Recall"), 1};
    chart->y = {Tr::tr("Precision"), 1};
    for (std::size_t index = 0; index < methods.size(); ++index) {
        const Choice& method = methods[index];
        if (!averages.contains(method.id))
            continue;
        ChartView::Series series{method.title + ": " + QString::number(averages[method.id].toDouble(), 'f', 2),
                                 seriesInk(index)};
        for (Row row = 0; row < curves.rowCount(); ++row)
            if (curves[schema.method].label(row) == method.id)
                series.points << QPointF(curves[schema.recall][row], curves[schema.precision][row]);
        chart->add(series);
    }
    return chart;
}

} // namespace wayglass
