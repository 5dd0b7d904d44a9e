#include "widgets/views/stays/stays_presentation.h"

#include "core/analysis/places/place_categories.h"
#include "core/analysis/visits/stays_schema.h"
#include "core/base/tr.h"
#include "core/views/explore/scene.h"
#include "core/views/stays/stays_numbers.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/panels/selection_summary.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/explore/explore_views.h"
#include "widgets/views/explore/map_controls.h"

#include <QLocale>

namespace wayglass {

namespace {

std::shared_ptr<View> rangeChart(const ViewContext& context) {
    const Table& classes = context.numbers()[rangeClasses];
    const auto kilometres = [](std::int64_t metres) { return QLocale().toString(double(metres) / 1000); };
    auto chart = std::make_shared<ChartView>();
    ChartView::Series bars;
    for (Row row = 0; row < classes.rowCount(); ++row) {
        const QString from = kilometres(classes[rangeClasses.fromMetres][row]);
        const std::int64_t below = classes[rangeClasses.belowMetres][row];
        chart->categories << (below == noInteger ? "≥ " + from : from + "–" + kilometres(below));
        bars.points << QPointF(row, double(classes[rangeClasses.people][row]));
    }
    chart->title = Tr::tr("How far people range");
    chart->subtitle = context.describe(context.focus);
    chart->x.title = Tr::tr("Radius of gyration (km)");
    chart->y.title = Tr::tr("People");
    chart->add(bars);
    return chart;
}

ShownColumn categoryColumn(const TextField& category) {
    return {category, Tr::tr("Category"),
            [](const Column& categories, Row row) { return categoryTitle(categories.label(row)); }};
}

TableSpec stayPlacesSpec() {
    const auto& places = staysSchema.places;
    return {.type = stayPlacesType(),
            .title = Tr::tr("Places"),
            .columns = {{places.place, Tr::tr("Place")},
                        categoryColumn(places.category),
                        {places.people, Tr::tr("People"), countCell},
                        {places.stays, Tr::tr("Stays"), countCell},
                        {places.hours, Tr::tr("Hours", "an amount"), countCell}}};
}

TableSpec stayPeopleSpec() {
    const auto& people = staysSchema.people;
    return {.type = stayPeopleType(),
            .title = Tr::tr("People", "a list of them"),
            .columns = {{people.person, Tr::tr("Person")},
                        {people.stays, Tr::tr("Stays"), countCell},
                        {people.places, Tr::tr("Places"), countCell},
                        {people.gyrationMetres, Tr::tr("Range (m)"), countCell},
                        {people.entropyBits, Tr::tr("Entropy")},
                        {people.coverage, Tr::tr("Coverage"), percentCell},
                        {people.home, Tr::tr("Home")},
                        {people.work, Tr::tr("Work")}},
            .picksPeople = true};
}

TableSpec staysSpec() {
    const auto& stays = staysSchema.stays;
    return {.type = {&stays},
            .title = Tr::tr("Stays"),
            .columns = {{stays.person, Tr::tr("Person")},
                        {stays.start, Tr::tr("Start")},
                        {stays.end, Tr::tr("Last seen")},
                        {stays.place, Tr::tr("Place")},
                        categoryColumn(stays.category)}};
}

ResultPane makeStaysPane(Workspace& workspace) {

    auto* views =
        new Deck({new ViewPanel(workspace, exploreView("map")), new ViewPanel(workspace, exploreView("diary")),
                  new ViewPanel(workspace, exploreView("cube"))});
    QWidget* below =
        makeSplit(Qt::Horizontal,
                  new Deck({new TablePanel(workspace, stayPlacesSpec()), new TablePanel(workspace, stayPeopleSpec()),
                            new TablePanel(workspace, staysSpec())}),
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
    const auto hasPositions = [](const EntryInfo& result) {
        return canBeExplored(result) && result[staysSchema.hasPositions];
    };
    Presentation presentation{exploreViews(), makeStaysPane, {stayPlacesType(), stayPeopleType()}};
    presentation.views.push_back({.id = "range",
                                  .title = Tr::tr("Range"),
                                  .build = rangeChart,
                                  .isOffered = hasPositions,
                                  .derive = rangeNumbers,
                                  .follows = followsAll});
    return presentation;
}

} // namespace wayglass
