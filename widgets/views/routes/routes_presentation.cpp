#include "widgets/views/routes/routes_presentation.h"

#include "core/base/tr.h"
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
            [library = workspace().library(), info = entry(), route = shownFocus().route](const Progress& progress) {
                const EntryPtr result = library->load(info);
                const std::vector<Instant>& starts = result->table("trips")["start"].integers;
                const std::vector<std::int64_t>& routes = result->table("trips")["cluster"].integers;
                const Clock clock(info.zone);
                WeekHours counts{};
                for (Row row = 0; row < starts.size() && !progress.isCancelled(); ++row)
                    if (const Instant wall = clock.toWallTime(starts[row]); route == 0 || routes[row] == route)
                        ++counts[weekdayOf(wall)][secondOfDay(wall) / secondsPerHour];
                return counts;
            },
            [this](const WeekHours& counts) { m_filter->setCounts(counts); });
    }

private:
    TimeFilter* m_filter;
    Query m_counting{failureInBanner()};
};

QString describeRoute(const Entry& result, int route) {
    const Table& clusters = result.table("clusters");
    if (route < 1 || std::size_t(route) > clusters.rowCount())
        return Tr::tr("Click a route on the map or in the table to see more.");
    const Row row = route - 1;
    const auto count = [&](const char* column) { return countText(clusters[column].integers[row]); };
    return QStringList{
        Tr::tr("Route %1").arg(route) + ": " + routeName(clusters, row),
        Tr::tr("%1 trips by %2 people").arg(count("trips"), count("people")),
        Tr::tr("Most leave between %1 and %2.").arg(clusters["earliest"].label(row), clusters["latest"].label(row)),
        Tr::tr("About %1 m long.").arg(count("metres"))}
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
             disclosure = workspace().disclosure()](const Progress&) {
                QStringList lines;
                for (const QString& person : focus.people)
                    lines << disclosure.person(person);
                return (lines << describeRoute(*library->load(info), focus.route)).join('\n');
            },
            [this](const QString& text) { m_text->setText(text); });
    }

private:
    QLabel* m_text;
    Query m_describing{failureInBanner()};
};

TableSpec routeTable() {
    return {.table = "clusters",
            .title = Tr::tr("Routes"),
            .columns = {{"cluster", Tr::tr("No.")},
                        {"from", Tr::tr("From")},
                        {"to", Tr::tr("To")},
                        {"people", Tr::tr("People")},
                        {"trips", Tr::tr("Trips")},
                        {"usual", Tr::tr("Usual time")}},
            .select = [](const Table&, Row row, Focus& focus) { focus.route = int(row + 1); },
            .isSelected = [](const Table&, Row row, const Focus& focus) { return focus.route == int(row + 1); }};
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
    return hasRows(result, "comparison");
}

} // namespace

Presentation presentRoutes() {
    return {{{"map", Tr::tr("Map"), routeMap},
             {"k-distance", Tr::tr("K-distance"), kDistanceChart, 0,
              [](const EntryInfo& result) { return hasRows(result, "k_distance"); }},
             {"quality", Tr::tr("Quality"), methodQualityChart, 0, hasComparison},
             {"run-time", Tr::tr("Run time"), methodTimeChart, 0, hasComparison}},
            makeRoutesPane};
}

} // namespace wayglass
