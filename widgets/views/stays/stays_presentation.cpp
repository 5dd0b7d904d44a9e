#include "widgets/views/stays/stays_presentation.h"

#include "core/analysis/places/place_categories.h"
#include "core/base/tr.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/panels/selection_summary.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/explore/explore_views.h"
#include "widgets/views/explore/map_controls.h"
#include "core/views/explore/scene.h"

#include <QLocale>

namespace wayglass {

namespace {

std::shared_ptr<View> rangeChart(const ViewContext& context) {
    constexpr std::array limits{100, 200, 500, 1000, 2000, 5000, 10'000, 20'000, 50'000, 100'000, 1'000'000};
    std::array<int, limits.size() + 1> counts{};
    for (const double metres : context.entry.table("people")["gyration_metres"].reals)
        counts[std::ranges::upper_bound(limits, metres) - limits.begin()] += std::isnan(metres) ? 0 : 1;
    auto chart = std::make_shared<ChartView>();
    ChartView::Series bars;
    for (std::size_t bar = 0; bar < counts.size(); ++bar) {
        if (std::reduce(counts.begin(), counts.begin() + bar + 1) == 0 ||
            std::reduce(counts.begin() + bar, counts.end()) == 0)
            continue;
        chart->categories << (bar < limits.size() ? "< " : "≥ ") +
                                 QLocale().toString(limits[std::min(bar, limits.size() - 1)] / 1000.0);
        bars.points << QPointF(double(bars.points.size()), counts[bar] < context.smallestGroup ? 0 : counts[bar]);
    }
    chart->title = Tr::tr("How far people range");
    chart->note = context.withheldNote();
    chart->x.title = Tr::tr("Radius of gyration (km)");
    chart->y.title = Tr::tr("People");
    chart->add(bars);
    return chart;
}

ShownColumn categoryColumn() {
    return {"category", Tr::tr("Category"),
            [](const Column& categories, Row row) { return categoryTitle(categories.label(row)); }};
}

std::vector<TableSpec> stayTables() {
    return {{.table = "places",
             .title = Tr::tr("Places"),
             .columns = {{"place", Tr::tr("Place")},
                         categoryColumn(),
                         {"people", Tr::tr("People"), countCell},
                         {"stays", Tr::tr("Stays"), countCell},
                         {"hours", Tr::tr("Hours", "an amount"), countCell}}},
            {.table = "people",
             .title = Tr::tr("People", "a list of them"),
             .columns = {{"person", Tr::tr("Person")},
                         {"stays", Tr::tr("Stays"), countCell},
                         {"places", Tr::tr("Places"), countCell},
                         {"gyration_metres", Tr::tr("Range (m)"), countCell},
                         {"entropy_bits", Tr::tr("Entropy")},
                         {"coverage", Tr::tr("Coverage"), percentCell},
                         {"home", Tr::tr("Home")},
                         {"work", Tr::tr("Work")}},
             .picksPeople = true},
            {.table = "stays",
             .title = Tr::tr("Stays"),
             .columns = {{"person", Tr::tr("Person")},
                         {"start", Tr::tr("Start")},
                         {"end", Tr::tr("Last seen")},
                         {"place", Tr::tr("Place")},
                         categoryColumn()},
             .focusedPeople = 1}};
}

ResultPane makeStaysPane(Workspace& workspace) {
    const std::vector<TableSpec> tables = stayTables();
    auto* views =
        new Deck({new ViewPanel(workspace, exploreView("map")), new ViewPanel(workspace, exploreView("diary")),
                  new ViewPanel(workspace, exploreView("cube"))});
    QWidget* below = makeSplit(Qt::Horizontal,
                               new Deck({new TablePanel(workspace, tables[0]), new TablePanel(workspace, tables[1]),
                                         new TablePanel(workspace, tables[2])}),
                               7,
                               new Deck({new ViewPanel(workspace, presentStays().views.back()),
                                         new ViewPanel(workspace, exploreView("week"))}),
                               4);
    auto* details = new QWidget;
    makeStack(
        {new SelectionSummary(workspace, Tr::tr("Everything. Drag across a chart, draw a lasso, or pick people.")),
         new MapControls(workspace)},
        gap, 0, details);
    return {makeSplit(Qt::Vertical, views, 2, below, 1), details};
}

} // namespace

Presentation presentStays() {
    Presentation presentation{exploreViews(), makeStaysPane};
    presentation.views.push_back({"range", Tr::tr("Range"), rangeChart, 0, [](const EntryInfo& result) {
                                      return canBeExplored(result) && result.facts["has_positions"].toBool();
                                  }});
    return presentation;
}

} // namespace wayglass
