#include "core/views/travel_mode/leg_numbers.h"

#include "core/base/area.h"
#include "core/model/rows.h"
#include "core/views/chosen_cell.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

/// Whatever cell is chosen.
std::vector<Row> selectedLegRows(const ViewInput& input) {
    const Table& legs = input.entry[travelModeSchema.legs];
    std::vector<Row> rows = selectedRows(input, legs);
    if (input.focus.area.empty())
        return rows;
    const Table& paths = input.entry[travelModeSchema.paths];
    const std::vector<std::int64_t>& numbers = legs[travelModeSchema.legs.leg];
    const Positions positions(paths);
    const Area area(input.focus.area);
    const auto isInside = [&](Row vertex) { return area.contains(toMercator(positions[vertex])); };
    std::erase_if(rows, [&](Row row) { return std::ranges::none_of(verticesOfLeg(paths, numbers[row]), isInside); });
    return rows;
}

Table pathsOfLegs(const Table& legs, const Entry& result) {
    const Table& paths = result[travelModeSchema.paths];
    std::vector<Row> rows;
    for (const std::int64_t leg : legs[travelModeSchema.legs.leg])
        std::ranges::copy(verticesOfLeg(paths, leg), std::back_inserter(rows));
    return takeRows(paths, rows);
}

} // namespace

std::optional<std::pair<TravelMode, TravelMode>> chosenModes(const ViewInput& input) {
    const std::optional<std::pair<int, int>> cell = chosenCell(input.focus, travelModeCount);
    if (!cell || isAppliedToOtherTracks(input.entry.info))
        return std::nullopt;
    return std::pair(TravelMode(cell->first), TravelMode(cell->second));
}

Table chosenLegs(const ViewInput& input) {
    const Table& legs = input.entry[travelModeSchema.legs];
    std::vector<Row> rows = selectedLegRows(input);
    if (const auto chosen = chosenModes(input)) {
        const EnumColumn<TravelMode> actual = legs[travelModeSchema.legs.actual];
        const EnumColumn<TravelMode> predicted = legs[travelModeSchema.legs.mode];
        std::erase_if(
            rows, [&](Row row) { return actual.find(row) != chosen->first || predicted.find(row) != chosen->second; });
    }
    return takeRows(legs, rows);
}

Table pathsOfChosenLegs(const ViewInput& input) {
    return pathsOfLegs(chosenLegs(input), input.entry);
}

std::vector<Table> modeMapNumbers(const ViewInput& input) {
    std::vector<Table> tables;
    tables.push_back(chosenLegs(input));
    tables.push_back(pathsOfLegs(tables.front(), input.entry));
    return tables;
}

std::vector<Table> selectedConfusionNumbers(const ViewInput& input) {
    const EnumColumn<TravelMode> actual = input.entry[travelModeSchema.legs.actual];
    const EnumColumn<TravelMode> predicted = input.entry[travelModeSchema.legs.mode];
    Confusion confusion(travelModeCount);
    for (const Row row : selectedLegRows(input))
        if (actual.find(row) && predicted.find(row))
            confusion.add(std::size_t(actual[row]), std::size_t(predicted[row]));
    return {travelModeSchema.confusion.tableOf(confusion, travelModeIds())};
}

std::ranges::iota_view<Row, Row> verticesOfLeg(const Table& paths, std::int64_t leg) {
    const std::vector<std::int64_t>& legs = paths[travelModeSchema.paths.leg];
    const auto [first, last] = std::ranges::equal_range(legs, leg);
    return std::views::iota(Row(first - legs.begin()), Row(last - legs.begin()));
}

} // namespace wayglass
