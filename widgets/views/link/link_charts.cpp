#include "core/analysis/link/link_settings.h"
#include "core/base/tr.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/curves_chart.h"
#include "widgets/views/link/link_result.h"
#include "widgets/views/link/link_views.h"

namespace wayglass {

QString cellSizeText(qint64 metres) {
    return metres == 0     ? Tr::tr("As recorded")
           : metres < 1000 ? QString::number(metres) + ' ' + Tr::tr("m")
                           : QString::number(double(metres) / 1000) + ' ' + Tr::tr("km");
}

QString timeStepText(qint64 hours) {
    return hours == 0    ? Tr::tr("Exact times")
           : hours == 24 ? Tr::tr("Times to the day")
                         : Tr::tr("Times to %1 days").arg(hours / 24);
}

std::shared_ptr<View> confidenceChart(const ViewContext& context) {
    constexpr int bins = 10;
    const Table& pairs = context.entry.table("pairs");
    const Column* correct = pairs.find("correct");
    const double threshold = thresholdIn(context.focus, context.entry.info);
    auto chart = std::make_shared<ChartView>();
    std::array<ChartView::Series, 2> series{
        {{correct ? Tr::tr("Known pair") : Tr::tr("Match"), Ink::Accent},
         {correct ? Tr::tr("Not a known pair") : Tr::tr("Below the threshold"), correct ? Ink::Caution : Ink::Faint}}};
    for (int bin = 0; bin < bins; ++bin) {
        chart->categories << QString("%1–%2").arg(bin * 100 / bins).arg((bin + 1) * 100 / bins);
        for (ChartView::Series& each : series)
            each.points << QPointF(bin, 0);
    }
    for (Row row = 0; row < pairs.rowCount(); ++row) {
        const double confidence = pairs["confidence"].reals[row];
        const bool isSecond = correct ? correct->label(row) == "no" : confidence < threshold;
        ++series[isSecond].points[std::min(int(confidence * bins), bins - 1)].ry();
    }
    chart->title = Tr::tr("Pairs by confidence");
    chart->isStacked = true;
    chart->x.title = Tr::tr("Confidence") + " (%)";
    chart->y.title = Tr::tr("Pairs");
    for (const ChartView::Series& each : series)
        chart->add(each);
    return chart;
}

std::shared_ptr<View> linkScoresChart(const ViewContext& context) {
    const Table& scores = context.entry.table("scores");
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("The methods against the known pairs");
    chart->categories = {Tr::tr("Precision"),     Tr::tr("Recall"),        Tr::tr("F"),
                         Tr::tr("Top %1").arg(1), Tr::tr("Top %1").arg(5), Tr::tr("Top %1").arg(10)};
    chart->y = {Tr::tr("Score"), 1};
    for (std::size_t index = 0; const Choice& method : linkMethods()) {
        ChartView::Series series{method.title, seriesInk(index++)};
        for (Row row = 0; row < scores.rowCount(); ++row)
            if (scores["method"].label(row) == method.id)
                for (const char* measure : {"precision", "recall", "f", "top_1", "top_5", "top_10"})
                    series.points << QPointF(double(series.points.size()), scores[measure].reals[row]);
        if (!series.points.isEmpty())
            chart->add(series);
    }
    return chart;
}

std::shared_ptr<View> linkCurvesChart(const ViewContext& context) {
    return methodCurvesChart(context, linkMethods(), Tr::tr("Matches against the known pairs"));
}

std::shared_ptr<View> riskChart(const ViewContext& context) {
    const Table& risk = context.entry.table("risk");
    auto chart = std::make_shared<ChartView>();
    std::map<qint64, ChartView::Series> byStep;
    for (Row row = 0; row < risk.rowCount(); ++row) {
        const QString cell = cellSizeText(risk["cell_m"].integers[row]);
        if (!chart->categories.contains(cell))
            chart->categories << cell;
        byStep[risk["time_step_h"].integers[row]].points
            << QPointF(double(chart->categories.indexOf(cell)), 100 * risk["share_recognised"].reals[row]);
    }
    for (const auto& [hours, series] : byStep)
        chart->add({timeStepText(hours), rampInk(0.65 - 0.3 * double(chart->series.size())), series.points});
    chart->title = Tr::tr("People who could be recognised");
    chart->subtitle = context.entry.info.inputs.value("data");
    chart->x.title = Tr::tr("Cell size");
    chart->y = {Tr::tr("Recognised") + " (%)", 100};
    return chart;
}

} // namespace wayglass
