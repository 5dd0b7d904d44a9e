#include "core/analysis/analysis.h"
#include "core/analysis/link/link_settings.h"
#include "core/base/tr.h"
#include "core/views/link/link_chart_numbers.h"
#include "core/views/link/link_threshold.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/curves_chart.h"
#include "widgets/views/link/link_views.h"
#include "widgets/views/link/link_wording.h"

#include <map>

namespace wayglass {

namespace {

ChartView::Series seriesOfStanding(PairStanding standing) {
    switch (standing) {
    case PairStanding::Known:
        return {Tr::tr("Known pair"), Ink::Accent};
    case PairStanding::NotKnown:
        return {Tr::tr("Not a known pair"), Ink::Caution};
    case PairStanding::Match:
        return {Tr::tr("Match"), Ink::Accent};
    case PairStanding::BelowThreshold:
        return {Tr::tr("Below the threshold"), Ink::Faint};
    }
    std::unreachable();
}

/// Adds the category if it is new.
double positionOfCategory(ChartView& chart, const QString& category) {
    if (!chart.categories.contains(category))
        chart.categories << category;
    return double(chart.categories.indexOf(category));
}

} // namespace

std::shared_ptr<View> confidenceChart(const ViewContext& context) {
    const auto& schema = confidenceBins;
    const Table& bins = context.numbers()[schema];
    const EnumColumn<PairStanding> standings = bins[schema.standing];
    auto chart = std::make_shared<ChartView>();
    std::map<PairStanding, ChartView::Series> byStanding;
    std::map<double, double> selectedInRange;
    for (Row row = 0; row < bins.rowCount(); ++row) {
        const QString range = QString("%1–%2").arg(bins[schema.fromPercent][row]).arg(bins[schema.toPercent][row]);
        const double position = positionOfCategory(*chart, range);
        const auto selected = double(bins[schema.selected][row]);
        if (!byStanding.contains(standings[row]))
            byStanding[standings[row]] = seriesOfStanding(standings[row]);
        byStanding[standings[row]].points << QPointF(position, double(bins[schema.pairs][row]) - selected);
        selectedInRange[position] += selected;
    }
    for (const auto& [standing, series] : byStanding)
        chart->add(series);
    if (!context.focus.people.isEmpty()) {
        ChartView::Series selected{Tr::tr("Selected"), Ink::Text};
        for (const auto& [position, pairs] : selectedInRange)
            selected.points << QPointF(position, pairs);
        chart->add(selected);
    }
    chart->title = Tr::tr("Pairs by confidence");
    chart->isStacked = true;
    chart->x.title = Tr::tr("Confidence") + " (%)";
    chart->y.title = Tr::tr("Pairs");
    return chart;
}

std::shared_ptr<View> linkScoresChart(const ViewContext& context) {
    const auto& schema = linkSchema.scores;
    const Table& scores = context.numbers()[schema];
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("The methods against the known pairs");
    chart->categories = {Tr::tr("Precision"),     Tr::tr("Recall"),        Tr::tr("F"),
                         Tr::tr("Top %1").arg(1), Tr::tr("Top %1").arg(5), Tr::tr("Top %1").arg(10)};
    chart->y = {Tr::tr("Score"), 1};
    const std::array measures{&schema.precision, &schema.recall, &schema.f, &schema.top1, &schema.top5, &schema.top10};
    const std::vector<Choice> methods = linkMethods();
    for (std::size_t method = 0; method < methods.size(); ++method) {
        ChartView::Series series{methods[method].title, seriesInk(method)};
        for (Row row = 0; row < scores.rowCount(); ++row)
            if (scores[schema.method].label(row) == methods[method].id)
                for (const RealField* measure : measures)
                    series.points << QPointF(double(series.points.size()), scores[*measure][row]);
        if (!series.points.isEmpty())
            chart->add(series);
    }
    if (const EntryInfo& info = context.entry.info; isThresholdMoved(context.focus.page, info)) {
        const QString chosen = methods[int(savedSettings(bindLink, info.parameters).method)].title;
        chart->subtitle = Tr::tr("Threshold of %1: %2").arg(chosen, percentText(thresholdIn(context.focus.page, info)));
        chart->needsSubtitle = true;
    }
    return chart;
}

std::shared_ptr<View> linkCurvesChart(const ViewContext& context) {
    return methodCurvesChart(context, linkMethods(), Tr::tr("Matches against the known pairs"));
}

std::shared_ptr<View> riskChart(const ViewContext& context) {
    const auto& schema = linkSchema.risk;
    const Table& risk = context.numbers()[schema];
    auto chart = std::make_shared<ChartView>();
    std::map<qint64, QList<QPointF>> byStep;
    for (Row row = 0; row < risk.rowCount(); ++row) {
        const double position = positionOfCategory(*chart, cellSizeText(risk[schema.cellMetres][row]));
        if (const double share = risk[schema.shareRecognised][row]; !std::isnan(share))
            byStep[risk[schema.stepHours][row]] << QPointF(position, 100 * share);
    }
    for (const auto& [hours, points] : byStep)
        chart->add({timeStepText(hours), rampInk(0.65 - 0.3 * double(chart->series.size())), points});
    const EntryInfo& info = context.entry.info;
    chart->title = Tr::tr("People who could be recognised");
    chart->subtitle = info.inputs.value("data");
    if (isThresholdMoved(context.focus.page, info)) {
        chart->subtitle +=
            " · " +
            Tr::tr("Coarser data was tried at a threshold of %1 only. Run again to try it at %2.")
                .arg(percentText(info[linkSchema.threshold]), percentText(thresholdIn(context.focus.page, info)));
        chart->needsSubtitle = true;
    }
    chart->x.title = Tr::tr("Cell size");
    chart->y = {Tr::tr("Recognised") + " (%)", 100};
    return chart;
}

} // namespace wayglass
