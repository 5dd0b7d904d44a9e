#pragma once

#include "core/analysis/routes/routes_schema.h"
#include "core/views/table_type.h"

namespace wayglass {

/// The selected route's number; 0 for none.
inline constexpr PageKey<int> routeKey{"route"};

/// The table `clusters`, with everybody's trips at the selected times and through the selected area. With people
/// selected, only the routes that they take.
TableType routeListType();

/// Trips by route and path.
struct RouteFlows : TableSchema {
    using TableSchema::TableSchema;
    IntegerField cluster{this, "cluster"};
    IntegerField path{this, "path"};
    HeadCountField people{this, "people"};
    IntegerField trips{this, "trips"};
};

inline const RouteFlows everybodysFlows{"flows", Grain::Aggregate};
inline const RouteFlows selectedPeoplesFlows{"selected_flows", Grain::AggregateOfSelection};

/// The trips on no route, in one row.
inline const struct StrayTrips : TableSchema {
    using TableSchema::TableSchema;
    HeadCountField people{this, "people"};
    IntegerField trips{this, "trips"};
} strayTrips{"on_no_route", Grain::Aggregate};

/// That list of routes, and these three.
std::vector<Table> routeMapNumbers(const ViewInput& input);

/// Rows of such a list, busiest first: the selected route, and as many others as a reader can follow.
std::vector<Row> featuredRoutes(const Table& routes, const Focus& focus);

/// The departures of all trips, or of the selected route's, by weekday and hour.
std::array<std::array<int, 24>, 7> departuresByWeekHour(const Entry& result, int route, const Progress& progress);

} // namespace wayglass
