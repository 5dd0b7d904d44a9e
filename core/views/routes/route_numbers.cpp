#include "core/views/routes/route_numbers.h"

#include "core/base/area.h"
#include "core/model/rows.h"

namespace wayglass {

namespace {

/// As many as there are colours.
constexpr std::size_t mostFeaturedRoutes = 10;

/// Trips, and the distinct people who made them. A person's must be added one after another.
struct Traffic {
    int trips = 0;
    int people = 0;
    Code latest = noCode;

    void add(Code person) {
        ++trips;
        people += latest != person ? 1 : 0;
        latest = person;
    }
};

struct FlowTraffic {
    std::int64_t route = 0;
    std::int64_t path = 0;
    Traffic everybody;
    Traffic selected;
};

/// By the path's number. Empty without an area.
std::vector<bool> pathsThroughArea(const ViewInput& input) {
    if (input.focus.area.empty())
        return {};
    const Area area(input.focus.area);
    const std::vector<std::int64_t>& paths = input.entry[routesSchema.paths.line];
    const Positions positions(input.entry[routesSchema.paths]);
    std::vector<bool> passes(paths.empty() ? 1 : paths.back() + 1);
    for (Row row = 0; row < paths.size(); ++row)
        if (area.contains(toMercator(positions[row])))
            passes[paths[row]] = true;
    return passes;
}

class RouteTraffic {
public:
    explicit RouteTraffic(const ViewInput& input)
        : m_input(input), m_byRoute(input.entry[routesSchema.clusters].rowCount() + 1) {
        const auto& schema = routesSchema.trips;
        const Column& people = input.entry[schema.person];
        const std::vector<Instant>& starts = input.entry[schema.start];
        const std::vector<std::int64_t>& routes = input.entry[schema.cluster];
        const std::vector<std::int64_t>& paths = input.entry[schema.path];
        const Clock clock(input.entry.info.zone);
        const std::vector<bool> isSelected = input.focus.coversPeople(people.labels);
        const std::vector<bool> passes = pathsThroughArea(input);
        QHash<std::int64_t, std::size_t> flowNumbers;
        for (Row row = 0; row < starts.size(); ++row) {
            if (row % 65'536 == 0)
                input.progress.check();
            if (!input.focus.covers(starts[row], clock) || (!passes.empty() && !passes.at(paths[row])))
                continue;
            std::size_t& number = flowNumbers[routes[row] << 32 | paths[row]];
            if (number == 0) {
                m_flows.emplace_back(routes[row], paths[row]);
                number = m_flows.size();
            }
            const Code person = people.codes[row];
            m_flows[number - 1].everybody.add(person);
            m_byRoute.at(routes[row]).add(person);
            if (!input.focus.people.isEmpty() && isSelected[person])
                m_flows[number - 1].selected.add(person);
        }
    }

    Table routes() const {
        const auto& schema = routesSchema.clusters;
        Table routes = m_input.entry[schema];
        // The stored counts stay while they hold: here, a trip that is cut into segments counts once for each.
        if (m_input.focus.selection() != Selection{m_input.focus.people}) {
            const std::span counted = std::span(m_byRoute).subspan(1);
            replaceColumn(routes, schema.people.from(counted, &Traffic::people));
            replaceColumn(routes, schema.trips.from(counted, &Traffic::trips));
        }
        std::vector<bool> isTaken(m_byRoute.size());
        for (const FlowTraffic& flow : m_flows)
            if (m_input.focus.people.isEmpty() || flow.selected.trips > 0)
                isTaken[flow.route] = true;
        std::vector<Row> rows = rowsWhere(routes, [&](Row row) { return isTaken[row + 1]; });
        const std::vector<std::int64_t>& people = routes[schema.people];
        std::ranges::stable_sort(rows, std::greater(), [&](Row row) { return people[row]; });
        return takeRows(routes, rows);
    }

    Table flows(const RouteFlows& schema, Traffic FlowTraffic::* whose) const {
        std::vector<FlowTraffic> flows = m_flows;
        std::erase_if(flows, [&](const FlowTraffic& flow) { return (flow.*whose).trips == 0; });
        return schema.make(schema.cluster.from(flows, &FlowTraffic::route), schema.path.from(flows, &FlowTraffic::path),
                           schema.people.from(flows, [&](const FlowTraffic& flow) { return (flow.*whose).people; }),
                           schema.trips.from(flows, [&](const FlowTraffic& flow) { return (flow.*whose).trips; }));
    }

    Table strays() const {
        const std::span noRoute = std::span(m_byRoute).first(1);
        return strayTrips.make(strayTrips.people.from(noRoute, &Traffic::people),
                               strayTrips.trips.from(noRoute, &Traffic::trips));
    }

private:
    const ViewInput& m_input;
    /// By the route's number.
    std::vector<Traffic> m_byRoute;
    std::vector<FlowTraffic> m_flows;
};

Table listRoutes(const ViewInput& input) {
    return RouteTraffic(input).routes();
}

} // namespace

TableType routeListType() {
    return {&routesSchema.clusters, listRoutes, followsAll};
}

std::vector<Table> routeMapNumbers(const ViewInput& input) {
    const RouteTraffic traffic(input);
    return {traffic.routes(), traffic.flows(everybodysFlows, &FlowTraffic::everybody),
            traffic.flows(selectedPeoplesFlows, &FlowTraffic::selected), traffic.strays()};
}

std::vector<Row> featuredRoutes(const Table& routes, const Focus& focus) {
    const std::vector<std::int64_t>& numbers = routes[routesSchema.clusters.cluster];
    std::vector<Row> rows = indicesBelow(std::min(numbers.size(), mostFeaturedRoutes));
    const auto selected = Row(std::ranges::find(numbers, focus.page[routeKey]) - numbers.begin());
    if (selected < numbers.size() && selected >= rows.size())
        rows.back() = selected;
    return rows;
}

std::array<std::array<int, 24>, 7> departuresByWeekHour(const Entry& result, int route, const Progress& progress) {
    const std::vector<Instant>& starts = result[routesSchema.trips.start];
    const std::vector<std::int64_t>& routes = result[routesSchema.trips.cluster];
    const Clock clock(result.info.zone);
    std::array<std::array<int, 24>, 7> counts{};
    for (Row row = 0; row < starts.size() && !progress.isCancelled(); ++row) {
        if (route != 0 && routes[row] != route)
            continue;
        const Instant wall = clock.toWallTime(starts[row]);
        ++counts[weekdayOf(wall)][secondOfDay(wall) / secondsPerHour];
    }
    return counts;
}

} // namespace wayglass
