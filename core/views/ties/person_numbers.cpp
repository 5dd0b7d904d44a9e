#include "core/views/ties/person_numbers.h"

#include "core/analysis/ties/pair_similarity.h"
#include "core/base/tr.h"
#include "core/model/rows.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

void refuseCrowd(const Focus& focus) {
    if (isCrowd(focus))
        throw UsageError(
            Tr::tr("This shows one person or a pair, and %1 people are selected.").arg(focus.people.size()));
}

Table selectedVisits(const ViewInput& input) {
    const auto result = TieResult::of(input);
    std::vector<Row> rows;
    for (const QString& id : input.focus.people)
        std::ranges::copy(result->rowsOf(tiesSchema.visits.person, id), std::back_inserter(rows));
    return selectedPart(input, takeRows(input.entry[tiesSchema.visits], rows));
}

Table selectedEncounters(const ViewInput& input) {
    const std::vector<Instant>& starts = input.entry[tiesSchema.encounters.start];
    std::vector<Row> rows = TieResult::of(input)->encountersOf(input.focus.people);
    std::erase_if(rows, [&](Row row) { return starts[row] == noInteger; });
    return selectedPart(input, takeRows(input.entry[tiesSchema.encounters], rows));
}

/// The rows of a table at one place.
struct PlaceUse {
    int rows = 0;
    QSet<QString> people;
};

/// By position among `places`.
std::vector<PlaceUse> useByPlace(const Table& table, const PlaceField& field, const QStringList& places) {
    const Column& named = table[field];
    const std::vector<Code> placeOfName = named.codesAmong(places);
    std::vector<PlaceUse> uses(places.size());
    for (Row row = 0; row < named.size(); ++row) {
        if (named.isMissing(row) || placeOfName[named.codes[row]] == noCode)
            continue;
        PlaceUse& use = uses[placeOfName[named.codes[row]]];
        ++use.rows;
        for (const Column& column : table.columns)
            if (column.type == ColumnType::Person)
                use.people << column.label(row);
    }
    return uses;
}

} // namespace

std::vector<Table> trendNumbers(const ViewInput& input) {
    refuseCrowd(input.focus);
    return {takeRows(input.entry[tiesSchema.weeks],
                     TieResult::of(input)->rowsOf(tiesSchema.weeks.person, leadingPerson(input.focus)))};
}

std::vector<Table> pairTimelineNumbers(const ViewInput& input) {
    refuseCrowd(input.focus);
    return {selectedVisits(input), selectedEncounters(input)};
}

std::vector<Table> pairSimilarityNumbers(const ViewInput& input) {
    refuseCrowd(input.focus);
    const auto& schema = tiesSchema.visits;
    const Table visits = selectedVisits(input);
    const Clock clock(input.entry.info.zone);
    const Instant first = visits.rowCount() > 0 ? std::ranges::min(visits[schema.start]) : 0;
    const Instant midnight = dayOf(clock.toWallTime(first)) * microsPerDay;
    const auto wallSecond = [&](Instant time) { return Second((clock.toWallTime(time) - midnight) / microsPerSecond); };
    std::array<std::vector<Visit>, 2> days;
    for (Row row = 0; row < visits.rowCount(); ++row) {
        const bool isPartners = visits[schema.person].label(row) == partnerIn(input.focus);
        days[isPartners ? 1 : 0].emplace_back(wallSecond(visits[schema.start][row]),
                                              wallSecond(visits[schema.end][row]), visits[schema.place].codes[row]);
    }

    const std::vector<LatLon> positions = positionsOfNames(input.entry[tiesSchema.places], visits[schema.place].labels);
    const auto tolerance = Second(savedSettings(bindTies, input.entry.info.parameters).toleranceMinutes * 60);
    const PairSimilarity alike = comparePair(days[0], days[1], positions, tolerance);
    return {similarityMeasures.make(
        similarityMeasures.measure.fromText({"lcss", "shortest_time", "one_way", "bounding_rectangle"}),
        similarityMeasures.similarity.from(
            std::array{alike.lcss, alike.shortestTime, alike.oneWay, alike.boundingRectangle}))};
}

std::vector<Table> encounterMapNumbers(const ViewInput& input) {
    const Table& places = input.entry[tiesSchema.places];
    const Column& names = places[tiesSchema.places.place];
    const std::vector<PlaceUse> encounters =
        useByPlace(selectedEncounters(input), tiesSchema.encounters.place, names.labels);
    const std::vector<PlaceUse> visits = useByPlace(selectedVisits(input), tiesSchema.visits.place, names.labels);
    const auto encountersAt = [&](Row row) { return encounters[names.codes[row]].rows; };
    const auto peopleAt = [&](Row row) {
        return (encountersAt(row) > 0 ? encounters : visits)[names.codes[row]].people.size();
    };
    const Positions positions(places);
    std::vector<Row> rows = rowsWhere(places, [&](Row row) { return positions[row].isKnown() && peopleAt(row) > 0; });
    std::ranges::stable_sort(rows, std::greater(), encountersAt);
    const Table shown = takeRows(places, rows);
    const EncounterPlaces& schema = encounterPlaces;
    return {schema.make(shown[schema.place], schema.lat.columnIn(shown), schema.lon.columnIn(shown),
                        schema.encounters.from(rows, encountersAt), schema.people.from(rows, peopleAt))};
}

} // namespace wayglass
