#include "core/views/selected_rows.h"

#include "core/analysis/movement/sites.h"
#include "core/analysis/places/places_schema.h"
#include "core/base/area.h"
#include "core/base/ragged.h"
#include "core/model/kind.h"
#include "core/model/rows.h"

#include <QSet>

namespace wayglass {

namespace {

using RowTest = std::function<bool(Row)>;

bool isLog(const ViewInput& input, const Table& table) {
    return table.schema == &dataSchema.records && hasTimes(kindFromId(input.entry.info.type));
}

RowTest peopleTest(const Table& table, const Selection& selection) {
    std::vector<std::pair<const Column*, std::vector<bool>>> columns;
    for (const Column& column : table.columns)
        if (column.type == ColumnType::Person)
            columns.emplace_back(&column, selection.coversPeople(column.labels));
    // Whom else a row names is then only something that it says of that person.
    if (columns.front().first->name == logRecords.person.name())
        columns.resize(1);
    const int needed = columns.size() > 1 && selection.people.size() == 2 ? 2 : 1;
    return [columns, needed](Row row) {
        int named = 0;
        for (const auto& [column, isSelected] : columns)
            named += column->codes[row] != noCode && isSelected[column->codes[row]] ? 1 : 0;
        return named >= needed;
    };
}

/// Whether any of the time from `start` to `end` is selected.
bool reachesInto(const Selection& selection, Instant start, Instant end, const Clock& clock) {
    constexpr Instant hour = secondsPerHour * microsPerSecond;
    const Instant from = std::max(start, selection.from);
    const Instant to = std::min({end, selection.to, from + secondsPerWeek * microsPerSecond});
    for (Instant time = from; time < to; time += hour - clock.toWallTime(time) % hour)
        if (selection.covers(time, clock))
            return true;
    return selection.covers(start, clock);
}

RowTest timeTest(const ViewInput& input, const Table& table) {
    const Instant* starts =
        (isLog(input, table) ? timesOf(table) : columnWithRole(table, FieldRole::Start)->integers).data();
    const Column* ends = columnWithRole(table, FieldRole::End);
    return [starts, ends, &selection = input.focus, clock = Clock(input.entry.info.zone)](Row row) {
        if (starts[row] == noInteger)
            return false;
        return ends ? reachesInto(selection, starts[row], ends->integers[row], clock)
                    : selection.covers(starts[row], clock);
    };
}

/// Null unless the table names places whose positions can be looked up.
const Column* placeColumnOf(const ViewInput& input, const Table& table) {
    if (isLog(input, table))
        return logRecords.place.findIn(table);
    return resultPlaces.summaryIn(input.entry.info) ? columnWithRole(table, FieldRole::Place) : nullptr;
}

/// By the column's codes.
std::vector<LatLon> positionsOfPlaces(const ViewInput& input, const Table& table, const Column& places) {
    std::vector<LatLon> positions(places.labels.size());
    if (isLog(input, table)) {
        std::vector<Code> siteOfName;
        const std::vector<Site> sites =
            sitesOfPlaces(places.labels, bestPlacesFor(input.library, table).get(), siteOfName);
        for (std::size_t name = 0; name < positions.size(); ++name)
            positions[name] = sites[siteOfName[name]].position;
        return positions;
    }
    const EntryPtr result = input.library.load(input.entry.info);
    return positionsOfNames((*result)[resultPlaces], places.labels);
}

RowTest areaTest(const ViewInput& input, const Table& table) {
    const Area area(input.focus.area);
    const Column* places = placeColumnOf(input, table);
    std::vector<bool> isInside;
    if (places)
        for (const LatLon position : positionsOfPlaces(input, table, *places))
            isInside.push_back(position.isKnown() && area.contains(toMercator(position)));
    return [area, places, isInside, positions = Positions(table)](Row row) {
        if (positions[row].isKnown())
            return area.contains(toMercator(positions[row]));
        return places && !places->isMissing(row) && isInside[places->codes[row]];
    };
}

} // namespace

Follows followsByColumns(const ViewInput& input, const Table& table) {
    return {.people = std::ranges::contains(table.columns, ColumnType::Person, &Column::type),
            .times = isLog(input, table) || columnWithRole(table, FieldRole::Start),
            .area = Positions(table) || placeColumnOf(input, table)};
}

std::vector<Row> selectedRows(const ViewInput& input, const Table& table) {
    const Selection& selection = input.focus;
    if (selection.isEverything())
        return indicesBelow(table.rowCount());
    const Follows follows = followsByColumns(input, table);
    std::vector<RowTest> tests;
    if (follows.people && !selection.people.isEmpty())
        tests.push_back(peopleTest(table, selection));
    if (follows.times && (selection.hasPeriod() || !selection.coversWholeWeek()))
        tests.push_back(timeTest(input, table));
    if (follows.area && !selection.area.empty())
        tests.push_back(areaTest(input, table));

    constexpr std::size_t rowsPerList = 65'536;
    const std::size_t rows = table.rowCount();
    const auto listRows = [&](std::size_t list, std::vector<Row>& kept) {
        const std::size_t end = std::min(rows, (list + 1) * rowsPerList);
        for (auto row = Row(list * rowsPerList); row < end; ++row)
            if (std::ranges::all_of(tests, [row](const RowTest& test) { return test(row); }))
                kept.push_back(row);
    };
    return buildLists<Row>(rows / rowsPerList + 1, 1, input.progress, [&] { return listRows; }).items;
}

Table selectedPart(const ViewInput& input, const Table& table) {
    return takeRows(table, selectedRows(input, table), input.progress);
}

EntryPtr bestPlacesFor(const Library& library, const Table& records) {
    const Column* named = logRecords.place.findIn(records);
    EntryPtr best;
    std::ptrdiff_t mostPlaced = 0;
    for (const EntryInfo& info : library.entries()) {
        if (!named || info.isResult || info.type != kindId(Kind::Places))
            continue;
        const EntryPtr places = library.load(info);
        std::vector<Code> codes;
        const std::vector<Site> sites = sitesOfPlaces(named->labels, places.get(), codes);
        const auto placed = std::ranges::count_if(codes, [&](Code site) { return sites[site].position.isKnown(); });
        if (placed > mostPlaced) {
            best = places;
            mostPlaced = placed;
        }
    }
    return best;
}

} // namespace wayglass
