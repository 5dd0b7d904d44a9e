#include "widgets/views/next_place/next_place_presentation.h"

#include "core/base/tr.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/next_place/moment_panel.h"
#include "widgets/views/next_place/pattern_views.h"
#include "widgets/views/next_place/prediction_map.h"

namespace wayglass {

namespace {

std::shared_ptr<View> accuracyChart(const ViewContext& context) {
    const Table& comparison = context.entry.table("comparison");
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Accuracy of the methods");
    chart->categories = {Tr::tr("First guess"), Tr::tr("First five"), Tr::tr("Reciprocal rank")};
    chart->y = {"%", 100};
    for (Row method = 0; method < comparison.rowCount(); ++method) {
        ChartView::Series series{nextPlaceMethods().at(method).title, seriesInk(method)};
        for (const char* measure : {"top_1", "top_5", "reciprocal_rank"})
            series.points << QPointF(double(series.points.size()), 100 * comparison[measure].reals[method]);
        chart->add(series);
    }
    return chart;
}

std::shared_ptr<View> accuracyByPerson(const ViewContext& context) {
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Accuracy by person");
    chart->x = {Tr::tr("People, from the best foreseen (%)"), 100};
    chart->y = {Tr::tr("First guess (%)"), 100};
    for (const Choice& method : nextPlaceMethods()) {
        std::vector<double> shares = context.entry.table("people")[method.id].reals;
        std::erase_if(shares, [](double share) { return std::isnan(share); });
        std::ranges::sort(shares, std::greater());
        ChartView::Series series{method.title, seriesInk(chart->series.size())};
        for (int percent = 0; percent <= 100 && !shares.empty(); ++percent)
            series.points << QPointF(percent, 100 * shares[std::min(shares.size() * percent / 100, shares.size() - 1)]);
        chart->add(series);
    }
    return chart;
}

std::shared_ptr<View> sensitivityChart(const ViewContext& context) {
    const Table& tried = context.entry.table("sensitivity");
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("The semantic method against its settings");
    chart->x = {Tr::tr("Value of the setting"), 1};
    chart->y.title = Tr::tr("First guess (%)");
    for (const auto& [setting, name] :
         {std::pair<QString, QString>{"alpha", "α"}, {"beta", "β"}, {"support", Tr::tr("Least support")}}) {
        ChartView::Series series{name, seriesInk(4 + chart->series.size())};
        for (Row row = 0; row < tried.rowCount(); ++row)
            if (tried["setting"].label(row) == setting)
                series.points << QPointF(tried["value"].reals[row], 100 * tried["top_1"].reals[row]);
        if (!series.points.isEmpty())
            chart->add(series);
    }
    return chart;
}

void selectVisit(const Table& table, Row row, Focus& focus) {
    focus.people = {table["person"].label(row)};
    focus.visit = table.find("visit") ? int(table["visit"].integers[row]) : 0;
    focus.whatIf.clear();
}

std::vector<TableSpec> nextPlaceTables() {
    TableSpec people{.table = "people",
                     .title = Tr::tr("People", "a list of them"),
                     .columns = {{"person", Tr::tr("Person")}, {"visits", Tr::tr("Visits"), countCell}},
                     .select = selectVisit,
                     .isSelected = [](const Table& table, Row row, const Focus& focus) {
                         return table["person"].label(row) == focus.people.value(0);
                     }};
    for (const Choice& method : nextPlaceMethods())
        people.columns.emplace_back(method.id, method.title, percentCell);
    return {people,
            {.table = "predictions",
             .title = Tr::tr("Predictions"),
             .columns = {{"person", Tr::tr("Person")},
                         {"time", Tr::tr("Time")},
                         {"predicted", Tr::tr("Predicted")},
                         {"probability", Tr::tr("Chance"), percentCell},
                         {"actual", Tr::tr("Actual")}},
             .focusedPeople = 1,
             .select = selectVisit}};
}

ResultPane makeNextPlacePane(Workspace& workspace) {
    std::vector<EntryPanel*> views;
    for (const ViewType& type : presentNextPlace().views)
        views.push_back(new ViewPanel(workspace, type));
    const std::vector<TableSpec> tables = nextPlaceTables();
    auto* moment = new MomentPanel(workspace);
    QWidget* below = makeSplit(Qt::Horizontal,
                               new Deck({new TablePanel(workspace, tables[0]), new TablePanel(workspace, tables[1])}),
                               6, new Deck({views[3], views[4], views[5]}), 5);
    return {makeSplit(Qt::Vertical, new Deck({views[0], views[1], views[2]}), 2, below, 1), moment};
}

} // namespace

Presentation presentNextPlace() {
    return {{{"map", Tr::tr("Map"), predictionMap, 0,
              [](const EntryInfo& result) { return result.facts["has_positions"].toBool(); }},
             {"patterns", Tr::tr("Pattern trees"), patternTrees, 1},
             {"similar", Tr::tr("Similar people"), similarPeople},
             {"accuracy", Tr::tr("Methods"), accuracyChart},
             {"by-person", Tr::tr("By person"), accuracyByPerson},
             {"settings", Tr::tr("Settings"), sensitivityChart}},
            makeNextPlacePane};
}

} // namespace wayglass
