#include "widgets/views/routes/routes_presentation.h"

#include "core/analysis/routes/routes_schema.h"
#include "core/base/tr.h"
#include "core/views/routes/route_numbers.h"
#include "core/views/stored_numbers.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/forms/time_filter.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/routes/route_charts.h"
#include "widgets/views/routes/route_map.h"

namespace wayglass {

namespace {

/// The hour and weekday filter, over a histogram of all trips or of the selected route's.
class TripHours : public EntryPanel {
public:
    explicit TripHours(Workspace& workspace) : EntryPanel(workspace, {}), m_filter(new TimeFilter(workspace)) {
        makeRow({m_filter}, 0, 0, this);
    }

protected:
    void refresh() override {
        m_counting.start(
            [library = workspace().library(), info = entry(), route = shownFocus().page[routeKey]](
                const Progress& progress) { return departuresByWeekHour(*library->load(info), route, progress); },
            [this](const WeekHours& counts) { m_filter->setCounts(counts); });
    }

private:
    TimeFilter* m_filter;
    Query m_counting{failureInBanner()};
};

/// With its counts within the selection.
QString describeRoute(const ListedRows& listed, int route) {
    const auto& schema = routesSchema.clusters;
    const Table& routes = *listed.table;
    const std::vector<std::int64_t>& numbers = routes[schema.cluster];
    const auto row = Row(std::ranges::find(numbers, route) - numbers.begin());
    if (row == numbers.size())
        return Tr::tr("Click a route on the map or in the table to see more.");
    return QStringList{Tr::tr("Route %1").arg(route) + ": " + routeName(routes, row),
                       Tr::tr("%1 trips by %2 people")
                           .arg(countText(routes[schema.trips][row]), countText(routes[schema.people][row])),
                       Tr::tr("Most leave between %1 and %2.")
                           .arg(routes[schema.earliest].label(row), routes[schema.latest].label(row)),
                       Tr::tr("About %1 m long.").arg(countText(routes[schema.metres][row]))}
        .join('\n');
}

class RouteDetails : public EntryPanel {
public:
    explicit RouteDetails(Workspace& workspace) : EntryPanel(workspace, {}), m_text(makeLabel()) {
        makeStack({m_text}, 0, 0, this);
    }

protected:
    void refresh() override {
        m_describing.start(
            [library = workspace().library(), info = entry(), focus = shownFocus(),
             disclosure = workspace().disclosure()](const Progress& progress) {
                QStringList lines;
                if (!focus.people.isEmpty())
                    lines << describeSelection({focus.people}, Clock(info.zone), disclosure);
                lines << describeRoute(listRows(*library, info, routeListType(), focus, progress),
                                       focus.page[routeKey]);
                return lines.join('\n');
            },
            [this](const QString& text) { m_text->setText(text); });
    }

private:
    QLabel* m_text;
    Query m_describing{failureInBanner()};
};

TableSpec routeTable() {
    const auto& routes = routesSchema.clusters;
    const auto numberOf = [](const Table& table, Row row) { return int(table[routesSchema.clusters.cluster][row]); };
    return {
        .type = routeListType(),
        .title = Tr::tr("Routes"),
        .columns = {{routes.cluster, Tr::tr("No.")},
                    {routes.from, Tr::tr("From")},
                    {routes.to, Tr::tr("To")},
                    {routes.people, Tr::tr("People")},
                    {routes.trips, Tr::tr("Trips")},
                    {routes.usual, Tr::tr("Usual time")}},
        .select = [=](const Table& table, Row row, Focus& focus) { focus.page.set(routeKey, numberOf(table, row)); },
        .isSelected = [=](const Table& table, Row row,
                          const Focus& focus) { return focus.page[routeKey] == numberOf(table, row); }};
}

ResultPane makeRoutesPane(Workspace& workspace) {
    const std::vector<ViewType> views = presentRoutes().views;
    auto* charts = new Deck(
        {new ViewPanel(workspace, views[1]), new ViewPanel(workspace, views[2]), new ViewPanel(workspace, views[3])});
    QWidget* below = makeSplit(Qt::Horizontal, new Deck({new TablePanel(workspace, routeTable())}), 7, charts, 5);
    return {
        makeSplit(Qt::Vertical, new Deck({new ViewPanel(workspace, views[0], new TripHours(workspace))}), 7, below, 3),
        new RouteDetails(workspace)};
}

bool hasComparison(const EntryInfo& result) {
    return routesSchema.comparison.rowsIn(result) > 0;
}

} // namespace

Presentation presentRoutes() {
    const auto hasCurve = [](const EntryInfo& result) { return routesSchema.kDistance.rowsIn(result) > 0; };
    const DeriveNumbers comparison = storedNumbers<routesSchema, &RoutesSchema::comparison>;
    std::vector<ViewType> views{
        {.id = "map", .title = Tr::tr("Map"), .build = routeMap, .derive = routeMapNumbers, .follows = followsAll},
        {.id = "k-distance",
         .title = Tr::tr("K-distance"),
         .build = kDistanceChart,
         .isOffered = hasCurve,
         .derive = storedNumbers<routesSchema, &RoutesSchema::kDistance>},
        {.id = "quality",
         .title = Tr::tr("Quality"),
         .build = methodQualityChart,
         .isOffered = hasComparison,
         .derive = comparison},
        {.id = "run-time",
         .title = Tr::tr("Run time"),
         .build = methodTimeChart,
         .isOffered = hasComparison,
         .derive = comparison}};
    return {views, makeRoutesPane, {routeListType()}};
}

} // namespace wayglass
