#include "core/views/routes/route_lines.h"

#include "core/analysis/routes/routes_schema.h"
#include "core/model/kind.h"

namespace wayglass {

namespace {

constexpr std::int64_t mostWalkedRoutes = 400;

std::vector<Point> lineOf(const Entry& result, const LinesTable& lines, std::int64_t number) {
    const std::vector<std::int64_t>& numbers = result[lines.line];
    const Positions positions(result[lines]);
    std::vector<Point> points;
    for (auto row = std::size_t(std::ranges::lower_bound(numbers, number) - numbers.begin());
         row < numbers.size() && numbers[row] == number; ++row)
        points.push_back(toMercator(positions[row]));
    return points;
}

} // namespace

RouteLines::RouteLines(const ViewInput& input) : m_result(input.entry) {
    if (m_result[routesSchema.sourceKind] != kindId(Kind::Sessions))
        return;
    m_ways = inferWays(input, {}, [this] { return legs(); });
    if (!m_ways->isMostlyMapped())
        m_ways = nullptr;
}

std::vector<Leg> RouteLines::legs() const {
    std::vector<Leg> legs;
    const std::vector<std::int64_t>& numbers = m_result[routesSchema.paths.line];
    const Positions positions(m_result[routesSchema.paths]);
    for (Row row = 1; row < numbers.size(); ++row)
        if (numbers[row] == numbers[row - 1])
            legs.emplace_back(toMercator(positions[row - 1]), toMercator(positions[row]));
    // A route's own line is a mean of straight ones, so its way is that between its ends.
    for (std::int64_t route = 1; route <= std::min(m_result[routesSchema.routeCount], qint64{mostWalkedRoutes});
         ++route)
        if (const std::vector<Point> line = lineOf(m_result, routesSchema.features, route); !line.empty())
            legs.emplace_back(line.front(), line.back());
    return legs;
}

std::vector<Point> RouteLines::route(std::int64_t number) const {
    std::vector<Point> line = lineOf(m_result, routesSchema.features, number);
    if (!m_ways || line.empty())
        return line;
    const std::vector<Point> walked = m_ways->follow(std::array{line.front(), line.back()});
    return walked.size() > 2 ? walked : line;
}

std::vector<Point> RouteLines::path(std::int64_t number) const {
    const std::vector<Point> line = lineOf(m_result, routesSchema.paths, number);
    return m_ways ? m_ways->follow(line) : line;
}

std::vector<Point> RouteLines::sample() const {
    const std::vector<std::int64_t>& paths = m_result[routesSchema.trips.path];
    const std::vector<std::int64_t>& routes = m_result[routesSchema.trips.cluster];
    const bool hasRoutes = m_result[routesSchema.routeCount] > 0;
    std::vector<Point> points;
    for (std::size_t trip = 0; trip < paths.size(); trip += paths.size() / 2000 + 1)
        if (routes[trip] > 0 || !hasRoutes)
            std::ranges::copy(lineOf(m_result, routesSchema.paths, paths[trip]), std::back_inserter(points));
    const Table& places = m_result[routesSchema.places];
    for (Row row = 0; paths.empty() && row < places.rowCount(); ++row)
        points.push_back(toMercator(Positions(places)[row]));
    return points;
}

} // namespace wayglass
