#include "widgets/views/routes/route_map.h"

#include "core/base/ragged.h"
#include "core/base/tr.h"
#include "widgets/map/line_layer.h"
#include "widgets/map/mark_layer.h"
#include "core/views/inferred_ways.h"

#include <QHash>

#include <ranges>

namespace wayglass {

namespace {

/// As many as there are colours, and as a reader can follow.
constexpr std::size_t mostFeaturedRoutes = 10;
constexpr std::int64_t mostWalkedRoutes = 400;
constexpr std::size_t mostHoverableFlows = 2000;

/// Trips, and the distinct people who made them.
struct Traffic {
    int trips = 0;
    int people = 0;
    Code latest = noCode;

    void add(Code person) {
        ++trips;
        people += std::exchange(latest, person) != person;
    }
};

/// The trips of one route along one path.
struct Flow {
    std::int64_t route = 0;
    std::int64_t path = 0;
    Traffic traffic;
    bool hasFocusedPerson = false;
};

class RouteMapBuilder {
public:
    explicit RouteMapBuilder(const ViewContext& context)
        : m_context(context), m_focus(context.focus), m_clusters(context.entry.table("clusters")),
          m_routes(m_clusters.rowCount() + 1), m_map(makeBaseMap(context.library)) {}

    std::shared_ptr<View> build() {
        inferWalks();
        countTraffic();
        const std::vector<std::int64_t> featured = chooseFeatured();
        addFlows(featured);
        addFeatures(featured);
        addPlaces(featured);
        m_map->table.header = {Tr::tr("Route"), Tr::tr("Usual time"), Tr::tr("People"), Tr::tr("Trips")};
        for (const std::int64_t route : featured)
            m_map->table.rows.push_back({QString::number(route) + ": " + routeName(m_clusters, Row(route - 1)),
                                         m_clusters["usual"].label(route - 1), countText(m_routes[route].people),
                                         countText(m_routes[route].trips)});
        m_map->title = Tr::tr("Common routes");
        m_map->subtitle = (Tr::tr("The %1 busiest of %2 routes. Width shows people, up to %3.")
                               .arg(featured.size())
                               .arg(countText(std::ssize(m_routes) - 1), countText(m_mostPeople)) +
                           ' ' + m_focus.describeTimes(Clock(m_context.entry.info.zone)))
                              .trimmed();
        if (m_ways)
            m_map->note = inferredWaysNote();
        else if (m_context.entry.info.facts["source_kind"] != kindId(Kind::Tracks))
            m_map->note = Tr::tr("Lines join the places where people were seen, and need not be the way they walked.");
        m_map->addNote(showsFocusedPeople() ? QString() : m_context.withheldNote());
        return m_map;
    }

private:
    bool showsFocusedPeople() const { return !m_flows.empty() && m_flows.back().hasFocusedPerson; }

    /// A WiFi log has only the ends of each leg, and a feature line is a mean of straight ones.
    void inferWalks() {
        if (m_context.entry.info.facts["source_kind"] != kindId(Kind::Sessions))
            return;
        m_ways = inferWays(m_context, {}, [&] {
            std::vector<Leg> legs;
            const Table& paths = m_context.entry.table("paths");
            const std::vector<std::int64_t>& numbers = paths["path"].integers;
            const Positions positions(paths);
            for (Row row = 1; row < numbers.size(); ++row)
                if (numbers[row] == numbers[row - 1])
                    legs.emplace_back(toMercator(positions[row - 1]), toMercator(positions[row]));
            for (std::int64_t route = 1; route < std::min<std::int64_t>(std::ssize(m_routes), mostWalkedRoutes);
                 ++route)
                if (const std::vector<Point> line = lineOf(m_context.entry.table("features"), route); !line.empty())
                    legs.emplace_back(line.front(), line.back());
            return legs;
        });
        m_ways = m_ways->isMostlyMapped() ? m_ways : nullptr;
    }

    std::vector<Point> featureLine(std::int64_t route) const {
        const std::vector<Point> line = lineOf(m_context.entry.table("features"), route);
        const std::vector<Point> walked =
            m_ways && !line.empty() ? m_ways->follow(std::array{line.front(), line.back()}) : line;
        return walked.size() > 2 ? walked : line;
    }

    void countTraffic() {
        const Table& trips = m_context.entry.table("trips");
        const Column& people = trips["person"];
        const std::vector<Instant>& starts = trips["start"].integers;
        const std::vector<std::int64_t>& routes = trips["cluster"].integers;
        const std::vector<std::int64_t>& paths = trips["path"].integers;
        const Clock clock(m_context.entry.info.zone);
        const std::vector<bool> isFocused = m_focus.coversPeople(people.labels);
        QHash<std::int64_t, std::size_t> known;
        for (Row row = 0; row < starts.size(); ++row) {
            if (row % 65'536 == 0)
                m_context.progress.check();
            if (!m_focus.covers(starts[row], clock))
                continue;
            std::size_t& position = known[routes[row] << 32 | paths[row]];
            if (position == 0) {
                m_flows.emplace_back(routes[row], paths[row]);
                position = m_flows.size();
            }
            m_flows[position - 1].traffic.add(people.codes[row]);
            m_flows[position - 1].hasFocusedPerson |= !m_focus.people.isEmpty() && isFocused[people.codes[row]];
            m_routes.at(routes[row]).add(people.codes[row]);
        }
    }

    /// Busiest first.
    std::vector<std::int64_t> chooseFeatured() {
        std::vector<std::int64_t> routes;
        for (std::int64_t route = 1; route < std::ssize(m_routes); ++route)
            if (m_routes[route].people >= std::max(m_context.smallestGroup, 1))
                routes.push_back(route);
        std::ranges::stable_sort(routes, std::greater(), [&](std::int64_t route) {
            return std::pair(route == m_focus.route, m_routes[route].people);
        });
        routes.resize(std::min(routes.size(), mostFeaturedRoutes));
        std::ranges::stable_sort(routes, std::greater(), [&](std::int64_t route) { return m_routes[route].people; });
        m_mostPeople = routes.empty() ? 0 : m_routes[routes.front()].people;
        return routes;
    }

    /// The vertices of a table whose first column numbers its lines in rising order.
    static std::vector<Point> lineOf(const Table& vertices, std::int64_t number) {
        const std::vector<std::int64_t>& numbers = vertices.columns.front().integers;
        const Positions positions(vertices);
        std::vector<Point> points;
        for (const std::int64_t& found : std::ranges::equal_range(numbers, number))
            points.push_back(toMercator(positions[&found - numbers.data()]));
        return points;
    }

    Hit hitOf(std::int64_t route, const Traffic& traffic) const {
        const QString name = route == 0 ? Tr::tr("Trips on no common route")
                                        : QString::number(route) + ": " + routeName(m_clusters, Row(route - 1));
        return {name + '\n' + Tr::tr("%1 trips by %2 people").arg(countText(traffic.trips), countText(traffic.people)),
                [route](Focus& focus) { focus.route = int(route); }};
    }

    /// One line for each path, since those of several routes would only mix their colours. It takes the selected
    /// route's colour, or else that of the route with most trips along it.
    std::vector<Flow> flowsByPath() {
        std::erase_if(m_flows, [&](const Flow& flow) {
            return flow.traffic.people < m_context.smallestGroup && !flow.hasFocusedPerson;
        });
        const auto prominence = [&](const Flow& flow) {
            return std::tuple(flow.hasFocusedPerson, flow.route == m_focus.route && flow.route > 0, flow.traffic.trips);
        };
        std::ranges::stable_sort(m_flows, std::greater(), prominence);
        std::vector<Flow> flows;
        QSet<std::int64_t> paths;
        for (const Flow& flow : m_flows) {
            if (!paths.contains(flow.path))
                flows.push_back(flow);
            paths.insert(flow.path);
        }
        std::ranges::reverse(flows);
        return flows;
    }

    void addFlows(const std::vector<std::int64_t>& featured) {
        m_flows = flowsByPath();
        const int mostTrips = m_flows.empty() ? 1 : std::ranges::max(m_flows, {}, [](const Flow& flow) {
                                                        return flow.traffic.trips;
                                                    }).traffic.trips;
        // The more lines there are, the fainter each must be for the routes to stand out.
        const double opacity = std::clamp(4.5 / std::sqrt(double(m_flows.size()) + 1), 0.08, 0.5);
        auto layer = std::make_shared<LineLayer>();
        for (const Flow& flow : m_flows) {
            const double share = std::sqrt(double(flow.traffic.trips) / mostTrips);
            LineLayer::Line line{lineOf(m_context.entry.table("paths"), flow.path), routeInk(flow.route), 1,
                                 std::max(opacity * (0.15 + 1.6 * share), 0.06) * (flow.route == 0 ? 2 : 1)};
            if (m_ways)
                line.points = m_ways->follow(line.points);
            if (flow.hasFocusedPerson)
                std::tie(line.ink, line.width, line.opacity) = std::tuple(Ink::Text, 1, 0.3 + 0.6 * share);
            else if (m_focus.route > 0)
                line.opacity = flow.route == m_focus.route ? 0.8 : line.opacity / 2;
            line.opacity = std::min(line.opacity, 1.0);
            if (layer->lines.size() + mostHoverableFlows > m_flows.size())
                line.hit = hitOf(flow.route, m_routes[flow.route]);
            layer->lines.push_back(std::move(line));
        }
        m_map->layers.push_back(layer);
        for (const std::int64_t route : featured)
            m_map->legend.emplace_back(routeInk(route),
                                       QString::number(route) + ": " + routeName(m_clusters, Row(route - 1)), true);
        m_map->legend.emplace_back(Ink::Faint, Tr::tr("Trips on no common route"), true);
        if (m_ways)
            m_map->legend.emplace_back(Ink::Muted, Tr::tr("Paths are inferred"), true);
        if (showsFocusedPeople())
            m_map->legend.insert(m_map->legend.begin(), {Ink::Text, Tr::tr("Trips of the selected people"), true});
    }

    void addFeatures(const std::vector<std::int64_t>& featured) {
        auto layer = std::make_shared<LineLayer>();
        for (const std::int64_t route : featured) {
            const double width = 1.2 + 3.6 * m_routes[route].people / m_mostPeople;
            const bool isDimmed =
                (m_focus.route > 0 && m_focus.route != route) || (m_focus.route == 0 && showsFocusedPeople());
            LineLayer::Line line{featureLine(route),           routeInk(route), width,
                                 isDimmed ? 0.35 : 1,          width / 2 + 1,   QString::number(route),
                                 hitOf(route, m_routes[route])};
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

    static bool runAlongside(const std::vector<Point>& a, const std::vector<Point>& b) {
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

    void addPlaces(const std::vector<std::int64_t>& featured) {
        QSet<QString> ends;
        for (const std::int64_t route : featured)
            ends << m_clusters["from"].label(route - 1) << m_clusters["to"].label(route - 1);
        const Table& places = m_context.entry.table("places");
        const Positions positions(places);
        auto layer = std::make_shared<MarkLayer>();
        for (Row row = 0; row < places.rowCount(); ++row)
            if (const QString name = places["place"].label(row); ends.contains(name) && positions[row].isKnown())
                layer->marks.push_back({toMercator(positions[row]), 4, Ink::Muted, name, {name}});
        m_map->layers.push_back(layer);

        // By all trips, whatever the filter, so that the camera holds still while hours are brushed.
        const std::vector<std::int64_t>& paths = m_context.entry.table("trips")["path"].integers;
        std::vector<Point> frame;
        const std::vector<std::int64_t>& routes = m_context.entry.table("trips")["cluster"].integers;
        for (std::size_t trip = 0; trip < paths.size(); trip += paths.size() / 2000 + 1)
            if (routes[trip] > 0 || m_routes.size() == 1)
                std::ranges::copy(lineOf(m_context.entry.table("paths"), paths[trip]), std::back_inserter(frame));
        for (Row row = 0; paths.empty() && row < places.rowCount(); ++row)
            frame.push_back(toMercator(positions[row]));
        m_map->frame(frame);
    }

    const ViewContext& m_context;
    const Focus& m_focus;
    const Table& m_clusters;
    /// By route number; 0 is noise.
    std::vector<Traffic> m_routes;
    std::vector<Flow> m_flows;
    int m_mostPeople = 0;
    std::shared_ptr<MapView> m_map;
    /// Null unless the base maps have paths for the trips.
    std::shared_ptr<const InferredWays> m_ways;
};

} // namespace

QString routeName(const Table& clusters, Row row) {
    const auto end = [&](const char* column) {
        return clusters[column].isMissing(row) ? "…" : clusters[column].label(row);
    };
    return end("from") + " → " + end("to");
}

std::shared_ptr<View> routeMap(const ViewContext& context) {
    return RouteMapBuilder(context).build();
}

} // namespace wayglass
