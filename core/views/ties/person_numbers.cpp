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

/// By the code of the place.
std::vector<int> countByPlace(const Column& places, const QStringList& names) {
    const std::vector<Code> nameOfCode = places.codesAmong(names);
    std::vector<int> counts(names.size());
    for (const Code place : places.codes)
        if (place != noCode && nameOfCode[place] != noCode)
            ++counts[nameOfCode[place]];
    return counts;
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
    const std::vector<int> encounters =
        countByPlace(selectedEncounters(input)[tiesSchema.encounters.place], names.labels);
    const std::vector<int> visits = countByPlace(selectedVisits(input)[tiesSchema.visits.place], names.labels);
    const auto encountersAt = [&](Row row) { return encounters[names.codes[row]]; };
    const Positions positions(places);
    std::vector<Row> rows = rowsWhere(places, [&](Row row) {
        return positions[row].isKnown() && (encountersAt(row) > 0 || visits[names.codes[row]] > 0);
    });
    std::ranges::stable_sort(rows, std::greater(), encountersAt);
    const Table shown = takeRows(places, rows);
    const EncounterPlaces& schema = encounterPlaces;
    return {schema.make(shown[schema.place], schema.lat.columnIn(shown), schema.lon.columnIn(shown),
                        schema.encounters.from(rows, encountersAt))};
}

} // namespace wayglass
