#include "core/views/explore/occupancy_numbers.h"

#include "core/base/rounding.h"
#include "core/views/explore/scene.h"

namespace wayglass {

std::vector<Table> occupancyNumbers(const ViewInput& input) {
    const auto movement = Scene(input).movement();
    const Occupancy occupancy = tallyOccupancy({*movement, input.focus}, input.progress);
    std::vector<bool> isVisited(movement->sites.size());
    for (std::size_t cell = 0; cell < occupancy.cells.size(); ++cell)
        if (occupancy.cells[cell].people > 0)
            isVisited[Occupancy::siteOfCell(cell)] = true;
    std::vector<Row> cells = indicesBelow(occupancy.cells.size());
    std::erase_if(
        cells, [&](Row cell) { return !isVisited[Occupancy::siteOfCell(cell)] || std::isnan(occupancy.mean(cell)); });
    const OccupancyCells& schema = occupancyCells;
    return {schema.make(schema.place.from(cells, Occupancy::siteOfCell, movement->siteNames()),
                        schema.time.from(cells, Occupancy::stepOfCell, Occupancy::stepNames()),
                        schema.present.from(cells, [&](Row cell) { return rounded(occupancy.mean(cell), 1e4); }),
                        schema.people.from(cells, [&](Row cell) { return occupancy.cells[cell].people; }))};
}

std::vector<BuildingDay> buildingDaysIn(const Table& cells, const ViewInput& input) {
    const auto movement = Scene(input).movement();
    const std::vector<Code>& sites = cells[occupancyCells.place].codes;
    const std::vector<Code>& steps = cells[occupancyCells.time].codes;
    const std::vector<double>& present = cells[occupancyCells.present];
    std::vector<BuildingDay> days;
    for (Row row = 0; row < sites.size(); ++row) {
        if (row == 0 || sites[row] != sites[row - 1])
            days.emplace_back(movement->sites[sites[row]]).present.fill(notANumber);
        days.back().present[steps[row]] = present[row];
        days.back().peak = std::max(days.back().peak, present[row]);
    }
    std::erase_if(days, [](const BuildingDay& day) { return day.peak == 0; });
    std::ranges::stable_sort(days, std::greater(), &BuildingDay::peak);
    return days;
}

} // namespace wayglass
