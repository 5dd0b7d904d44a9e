#include "widgets/views/routes/route_map.h"

#include "core/analysis/routes/routes_schema.h"
#include "core/base/tr.h"
#include "core/views/routes/route_lines.h"
#include "core/views/routes/route_numbers.h"
#include "widgets/map/line_layer.h"
#include "widgets/map/mark_layer.h"
#include "widgets/panels/base_map.h"

#include <QHash>

namespace wayglass {

namespace {

constexpr std::size_t mostHoverableFlows = 2000;

/// The trips of one route along one path.
struct Flow {
    std::int64_t route = 0;
    std::int64_t path = 0;
    std::int64_t trips = 0;
    bool isOfSelectedPeople = false;
};

void appendFlows(const Entry& numbers, const RouteFlows& schema, bool isOfSelectedPeople, std::vector<Flow>& flows) {
    const std::vector<std::int64_t>& routes = numbers[schema.cluster];
    const std::vector<std::int64_t>& paths = numbers[schema.path];
    const std::vector<std::int64_t>& trips = numbers[schema.trips];
    for (Row row = 0; row < routes.size(); ++row)
        flows.emplace_back(routes[row], paths[row], trips[row], isOfSelectedPeople);
}

bool runAlongside(const std::vector<Point>& a, const std::vector<Point>& b) {
    constexpr double near = 12 / equatorMetres;
    for (std::size_t leg = 1; leg < a.size(); ++leg) {
        for (std::size_t other = 1; other < b.size(); ++other) {
            const Point own = a[leg] - a[leg - 1];
            const Point theirs = b[other] - b[other - 1];
            if (dot(own, theirs) > 0.98 * length(own) * length(theirs) &&
                distanceToSegment(a[leg - 1] + own * 0.5, b[other - 1], b[other]) < near)
                return true;
        }
    }
    return false;
}

QString trafficText(std::int64_t trips, std::int64_t people) {
    return Tr::tr("%1 trips by %2 people").arg(countText(trips), countText(people));
}

Selector routeSelector(std::int64_t route) {
    return [route](Focus& focus) { focus.page.set(routeKey, int(route)); };
}

class RouteMapBuilder {
public:
    explicit RouteMapBuilder(const ViewContext& context)
        : m_context(context), m_numbers(context.numbers()), m_routes(m_numbers[routesSchema.clusters]),
          m_featured(featuredRoutes(m_routes, context.focus)), m_selectedRoute(context.focus.page[routeKey]),
          m_showsSelectedPeople(m_numbers[selectedPeoplesFlows].rowCount() > 0), m_lines(context),
          m_map(makeBaseMap(context.library)) {
        for (Row row = 0; row < m_routes.rowCount(); ++row)
            m_rowOfRoute.insert(numberOf(row), row);
    }

    std::shared_ptr<View> build() {
        addFlows();
        addFeatures();
        addPlaces();
        addLegend();
        addCaptions();
        m_map->frame(m_lines.sample());
        m_map->selectOnGround = routeSelector(0);
        return m_map;
    }

private:
    std::int64_t numberOf(Row row) const { return m_routes[routesSchema.clusters.cluster][row]; }

    std::int64_t peopleOn(Row row) const { return m_routes[routesSchema.clusters.people][row]; }

    std::int64_t tripsOn(Row row) const { return m_routes[routesSchema.clusters.trips][row]; }

    std::int64_t mostPeople() const { return m_featured.empty() ? 0 : peopleOn(m_featured.front()); }

    QString titleOf(Row row) const { return QString::number(numberOf(row)) + ": " + routeName(m_routes, row); }

    Hit hitOf(std::int64_t route) const {
        if (const auto row = m_rowOfRoute.constFind(route); row != m_rowOfRoute.constEnd())
            return {titleOf(*row) + '\n' + trafficText(tripsOn(*row), peopleOn(*row)), routeSelector(route)};
        if (route != 0 || m_numbers[strayTrips].rowCount() == 0)
            return {};
        const QString traffic = trafficText(m_numbers[strayTrips.trips].front(), m_numbers[strayTrips.people].front());
        return {Tr::tr("Trips on no common route") + '\n' + traffic, routeSelector(0)};
    }

    /// One line for each path, since those of several routes would only mix their colours. It takes the selected
    /// route's colour, or else that of the route with most trips along it. The most prominent come last.
    std::vector<Flow> flowsByPath() const {
        std::vector<Flow> all;
        appendFlows(m_numbers, selectedPeoplesFlows, true, all);
        appendFlows(m_numbers, everybodysFlows, false, all);
        const auto prominence = [&](const Flow& flow) {
            return std::tuple(flow.isOfSelectedPeople, flow.route == m_selectedRoute && flow.route > 0, flow.trips);
        };
        std::ranges::stable_sort(all, std::greater(), prominence);
        std::vector<Flow> flows;
        QSet<std::int64_t> paths;
        for (const Flow& flow : all) {
            if (!paths.contains(flow.path))
                flows.push_back(flow);
            paths.insert(flow.path);
        }
        std::ranges::reverse(flows);
        return flows;
    }

    void addFlows() {
        const std::vector<Flow> flows = flowsByPath();
        std::array<std::int64_t, 2> mostTrips{1, 1};
        for (const Flow& flow : flows)
            mostTrips[flow.isOfSelectedPeople] = std::max(mostTrips[flow.isOfSelectedPeople], flow.trips);
        // The more lines there are, the fainter each must be for the routes to stand out.
        const double opacity = std::clamp(4.5 / std::sqrt(double(flows.size()) + 1), 0.08, 0.5);
        auto layer = std::make_shared<LineLayer>();
        for (const Flow& flow : flows) {
            const double share = std::sqrt(double(flow.trips) / double(mostTrips[flow.isOfSelectedPeople]));
            LineLayer::Line line{m_lines.path(flow.path), routeInk(flow.route), 1,
                                 std::max(opacity * (0.15 + 1.6 * share), 0.06) * (flow.route == 0 ? 2 : 1)};
            if (flow.isOfSelectedPeople) {
                line.ink = Ink::Text;
                line.opacity = 0.3 + 0.6 * share;
            } else if (m_selectedRoute > 0) {
                line.opacity = flow.route == m_selectedRoute ? 0.8 : line.opacity / 2;
            }
            line.opacity = std::min(line.opacity, 1.0);
            if (layer->lines.size() + mostHoverableFlows > flows.size())
                line.hit = hitOf(flow.route);
            layer->lines.push_back(std::move(line));
        }
        m_map->layers.push_back(layer);
    }

    void addFeatures() {
        auto layer = std::make_shared<LineLayer>();
        for (const Row row : m_featured) {
            const std::int64_t route = numberOf(row);
            const double width = 1.2 + 3.6 * double(peopleOn(row)) / double(mostPeople());
            const bool isDimmed = m_selectedRoute > 0 ? m_selectedRoute != route : m_showsSelectedPeople;
            LineLayer::Line line{m_lines.route(route), routeInk(route),        width,       isDimmed ? 0.35 : 1,
                                 width / 2 + 1,        QString::number(route), hitOf(route)};
            if (line.points.empty())
                continue;
            // Routes that share a stretch, such as one way at two times of day, take a lane each.
            for (const LineLayer::Line& earlier : layer->lines)
                if (runAlongside(line.points, earlier.points))
                    line.offset = std::max(line.offset, earlier.offset + (earlier.width + width) / 2 + 1);
            layer->lines.push_back(std::move(line));
        }
        std::ranges::reverse(layer->lines);
        std::ranges::stable_partition(layer->lines, [](const LineLayer::Line& line) { return line.opacity < 1; });
        m_map->layers.push_back(layer);
    }

    void addPlaces() {
        QSet<QString> ends;
        for (const Row row : m_featured)
            ends << m_routes[routesSchema.clusters.from].label(row) << m_routes[routesSchema.clusters.to].label(row);
        const Column& names = m_context.entry[routesSchema.places.place];
        const Positions positions(m_context.entry[routesSchema.places]);
        auto layer = std::make_shared<MarkLayer>();
        for (Row row = 0; row < names.size(); ++row)
            if (const QString name = names.label(row); ends.contains(name) && positions[row].isKnown())
                layer->marks.push_back({toMercator(positions[row]), 4, Ink::Muted, name, {name}});
        m_map->layers.push_back(layer);
    }

    void addLegend() {
        if (m_showsSelectedPeople)
            m_map->legend.emplace_back(Ink::Text, Tr::tr("Trips of the selected people"), true);
        for (const Row row : m_featured)
            m_map->legend.emplace_back(routeInk(numberOf(row)), titleOf(row), true);
        m_map->legend.emplace_back(Ink::Faint, Tr::tr("Trips on no common route"), true);
        if (m_lines.areInferred())
            m_map->legend.emplace_back(Ink::Muted, Tr::tr("Paths are inferred"), true);
    }

    void addCaptions() {
        m_map->table.header = {Tr::tr("Route"), Tr::tr("Usual time"), Tr::tr("People"), Tr::tr("Trips")};
        for (const Row row : m_featured)
            m_map->table.rows.push_back({titleOf(row), m_routes[routesSchema.clusters.usual].label(row),
                                         countText(peopleOn(row)), countText(tripsOn(row))});
        m_map->title = Tr::tr("Common routes");
        const QString scope = Tr::tr("The %1 busiest of %2 routes. Width shows people, up to %3.")
                                  .arg(m_featured.size())
                                  .arg(countText(m_context.entry[routesSchema.routeCount]), countText(mostPeople()));
        m_map->subtitle = (scope + ' ' + m_context.focus.describeTimes(Clock(m_context.entry.info.zone))).trimmed();
        if (m_lines.areInferred())
            m_map->note = inferredWaysNote();
        else if (m_context.entry[routesSchema.sourceKind] != kindId(Kind::Tracks))
            m_map->note = Tr::tr("Lines join the places where people were seen, and need not be the way they walked.");
    }

    const ViewContext& m_context;
    const Entry& m_numbers;
    const Table& m_routes;
    std::vector<Row> m_featured;
    int m_selectedRoute;
    bool m_showsSelectedPeople;
    RouteLines m_lines;
    std::shared_ptr<MapView> m_map;
    QHash<std::int64_t, Row> m_rowOfRoute;
};

} // namespace

QString routeName(const Table& clusters, Row row) {
    const auto end = [&](const PlaceField& field) {
        return clusters[field].isMissing(row) ? "…" : clusters[field].label(row);
    };
    return end(routesSchema.clusters.from) + " → " + end(routesSchema.clusters.to);
}

std::shared_ptr<View> routeMap(const ViewContext& context) {
    return RouteMapBuilder(context).build();
}

} // namespace wayglass
