#include "core/views/link/link_map_numbers.h"

#include "core/analysis/link/cell_grid.h"
#include "core/analysis/link/link_tables.h"
#include "core/views/link/link_result.h"
#include "core/views/selected_rows.h"

#include <QJsonDocument>
#include <map>

namespace wayglass {

namespace {

struct SideInCell {
    int cell = 0;
    LatLon position;
    int side = 0;
    int occasions = 0;
};

/// Counts the days or the people that each side has in each cell.
class CellTally {
public:
    /// The records of one occasion must be added one after another.
    void add(int side, LatLon position, std::int64_t occasion) {
        Counts& counts = m_cells[m_grid.cellAt(position)];
        counts.position.add(position);
        if (counts.latest[side] != occasion)
            ++counts.occasions[side];
        counts.latest[side] = occasion;
    }

    /// In the grid's order, since one by size would tell of the counts that are withheld.
    std::vector<SideInCell> rows() const {
        std::vector<SideInCell> rows;
        int number = 0;
        for (const auto& [cell, counts] : m_cells) {
            ++number;
            for (const int side : {0, 1})
                if (counts.occasions[side] > 0)
                    rows.emplace_back(number, counts.position.value(), side, counts.occasions[side]);
        }
        return rows;
    }

private:
    struct Counts {
        MeanPosition position;
        std::array<int, 2> occasions{};
        std::array<std::int64_t, 2> latest{INT64_MIN, INT64_MIN};
    };

    CellGrid m_grid{sharedPlaceMetres};
    std::map<CellGrid::Cell, Counts> m_cells;
};

template <class... Columns>
Table cellsTable(const CellsBySide& schema, const std::vector<SideInCell>& rows, Columns&&... more) {
    return schema.make(schema.cell.from(rows, &SideInCell::cell),
                       schema.lat.from(rows, [](const SideInCell& row) { return row.position.lat; }),
                       schema.lon.from(rows, [](const SideInCell& row) { return row.position.lon; }),
                       schema.side.from(rows, &SideInCell::side), std::forward<Columns>(more)...);
}

Table cellsOfPair(const SelectedPair& pair) {
    CellTally tally;
    for (const int side : {0, 1})
        for (const Sighting& sighting : pair.trails[side])
            tally.add(side, sighting.position, sighting.day());
    const std::vector<SideInCell> rows = tally.rows();
    QStringList people;
    for (const SideInCell& row : rows)
        people << pair.people[row.side];
    return cellsTable(pairCells, rows, pairCells.person.fromText(people),
                      pairCells.days.from(rows, &SideInCell::occasions));
}

Table cellsOfCrowd(const ViewInput& input) {
    CellTally tally;
    for (const int side : {0, 1}) {
        const Table& trails = input.entry[linkSchema.trailsOf(side)];
        const Positions positions(trails);
        const std::vector<Code>& people = trails[linkSchema.trailsOf(side).person].codes;
        for (const Row row : selectedRows(input, trails))
            tally.add(side, positions[row], people[row]);
    }
    const std::vector<SideInCell> rows = tally.rows();
    return cellsTable(overlapCells, rows, overlapCells.people.from(rows, &SideInCell::occasions));
}

} // namespace

std::vector<Table> linkMapNumbers(const ViewInput& input) {
    if (selectsPair(input.focus))
        return {cellsOfPair(SelectedPair(input))};
    // Kept, since the map is built again at every step of the threshold.
    const QByteArray selection = QJsonDocument(input.focus.toJson()).toJson() + input.focus.people.join('\n').toUtf8();
    const auto count = [&] { return std::make_shared<Table>(cellsOfCrowd(input)); };
    return {*input.library.derived<Table>(input.entry.info, "overlap", count, selection)};
}

} // namespace wayglass
