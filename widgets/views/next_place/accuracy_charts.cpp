#include "widgets/views/next_place/accuracy_charts.h"

#include "core/analysis/next_place/next_place.h"
#include "core/base/tr.h"
#include "core/views/next_place/accuracy_by_person.h"
#include "widgets/charts/chart_view.h"

#include <map>

namespace wayglass {

std::shared_ptr<View> foreseenByMethodChart(const ViewContext& context) {
    const auto& schema = nextPlaceSchema.comparison;
    const Table& comparison = context.numbers()[schema];
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Accuracy of the methods");
    chart->categories = {Tr::tr("First guess"), Tr::tr("First five"), Tr::tr("Reciprocal rank")};
    chart->y = {"%", 100};
    for (Row row = 0; row < comparison.rowCount(); ++row) {
        const auto method = std::size_t(comparison[schema.method][row]);
        ChartView::Series series{nextPlaceMethods().at(method).title, seriesInk(method)};
        for (const RealField* measure : {&schema.top1, &schema.top5, &schema.reciprocalRank})
            series.points << QPointF(double(series.points.size()), 100 * comparison[*measure][row]);
        chart->add(series);
    }
    return chart;
}

std::shared_ptr<View> foreseenByPersonChart(const ViewContext& context) {
    const auto& schema = accuracyPercentiles;
    const Table& rows = context.numbers()[schema];
    const EnumColumn<bool> isOfSelection = rows[schema.isOfSelection];
    const EnumColumn<NextPlaceMethod> methods = rows[schema.method];
    std::map<std::size_t, QList<QPointF>> ofEverybody;
    std::map<std::size_t, QList<QPointF>> ofSelection;
    for (Row row = 0; row < rows.rowCount(); ++row) {
        auto& curves = isOfSelection[row] ? ofSelection : ofEverybody;
        curves[std::size_t(methods[row])]
            << QPointF(double(rows[schema.percentile][row]), 100 * rows[schema.top1][row]);
    }

    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Accuracy by person");
    chart->x = {Tr::tr("People, from the best foreseen (%)"), 100};
    chart->y = {Tr::tr("First guess (%)"), 100};
    const std::vector<Choice> choices = nextPlaceMethods();
    for (const auto& [method, points] : ofEverybody)
        chart->add({choices[method].title, seriesInk(method), points});
    // These share their colours with the others, and need no entries in the legend.
    for (const auto& [method, points] : ofSelection)
        chart->series.emplace_back(choices[method].title + " · " + Tr::tr("Selected"), seriesInk(method), points, true);
    if (!ofSelection.empty()) {
        chart->subtitle = Tr::tr("Dashed lines are for the selected people.");
        chart->needsSubtitle = true;
    }
    return chart;
}

std::shared_ptr<View> sensitivityChart(const ViewContext& context) {
    const auto& schema = nextPlaceSchema.sensitivity;
    const Table& tried = context.numbers()[schema];
    const EnumColumn<PatternSetting> settings = tried[schema.setting];
    std::map<PatternSetting, QList<QPointF>> curves;
    for (Row row = 0; row < tried.rowCount(); ++row)
        curves[settings[row]] << QPointF(tried[schema.value][row], 100 * tried[schema.top1][row]);

    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("The semantic method against its settings");
    chart->x = {Tr::tr("Value of the setting"), 1};
    chart->y.title = Tr::tr("First guess (%)");
    const QStringList titles{"α", "β", Tr::tr("Least support")};
    for (const auto& [setting, points] : curves)
        chart->add({titles[int(setting)], seriesInk(4 + chart->series.size()), points});
    return chart;
}

} // namespace wayglass
