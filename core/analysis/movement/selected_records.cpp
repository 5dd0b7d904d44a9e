#include "core/analysis/movement/selected_records.h"

#include "core/analysis/movement/sites.h"
#include "core/base/area.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/rows.h"

namespace wayglass {

namespace {

/// Whether a row lies within the selection's area.
std::function<bool(Row)> areaTest(const Table& records, const Entry* places, const Selection& selection) {
    const Column* named = records.find("place");
    if (!Positions(records) && !(named && places))
        throw Error(Tr::tr("An area can only be selected where the records or their places have positions."));
    const Area area(selection.area);
    std::vector<Code> siteOfName;
    const std::vector<Site> sites = sitesOfPlaces(named ? named->labels : QStringList(), places, siteOfName);
    std::vector<bool> isInside;
    for (const Code site : siteOfName)
        isInside.push_back(area.contains(toMercator(sites[site].position)));
    return [=, positions = Positions(records)](Row row) {
        return positions[row].isKnown() ? area.contains(toMercator(positions[row]))
                                        : named && !named->isMissing(row) && isInside[named->codes[row]];
    };
}

} // namespace

Table selectRecords(const Entry& data, const Entry* places, const Selection& selection,
                    const std::set<QDate>& skippedDays, const Progress& progress) {
    const Table& records = data.records();
    const Clock clock(data.info.zone);
    const std::vector<Instant>& times = timesOf(records);
    std::vector<std::pair<const Code*, std::vector<bool>>> people;
    for (const Column& column : records.columns)
        if (column.type == ColumnType::Person && !selection.people.isEmpty())
            people.emplace_back(column.codes.data(), selection.coversPeople(column.labels));
    const auto isInArea = selection.area.empty() ? nullptr : areaTest(records, places, selection);
    std::vector<std::int64_t> skipped;
    for (const QDate day : skippedDays)
        skipped.push_back(dateOfDay(0).daysTo(day));
    const auto isSelected = [&](Row row) {
        return std::ranges::all_of(people,
                                   [&](const auto& column) {
                                       return column.first[row] != noCode && column.second[column.first[row]];
                                   }) &&
               selection.covers(times[row], clock) && (!isInArea || isInArea(row)) &&
               (skipped.empty() || !std::ranges::binary_search(skipped, dayOf(clock.toWallTime(times[row]))));
    };
    constexpr std::size_t rowsPerList = 65'536;
    const std::vector<Row> rows =
        buildLists<Row>(times.size() / rowsPerList + 1, 1, progress.part(0, 0.5), [&] {
            return [&](std::size_t list, std::vector<Row>& kept) {
                for (auto row = Row(list * rowsPerList); row < std::min(times.size(), (list + 1) * rowsPerList); ++row)
                    if (isSelected(row))
                        kept.push_back(row);
            };
        }).items;
    if (rows.empty())
        throw Error(Tr::tr("\"%1\" has no records within the selection.").arg(data.info.name));
    Table selected = keepRows(records, rows, progress.part(0.5, 1));
    if (data.info.type == kindId(Kind::Tracks)) {
        // The records may be a selection already.
        const Column* earlier = records.find("resumes");
        std::erase_if(selected.columns, [](const Column& column) { return column.name == "resumes"; });
        selected.add(makeColumn<ColumnType::Integer>("resumes", rows, [&](const Row& row) {
            return &row != rows.data() && (*(&row - 1) + 1 != row || (earlier && earlier->integers[row] == 1));
        }));
    }
    return selected;
}

} // namespace wayglass
