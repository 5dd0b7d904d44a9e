#include "core/views/next_place/prediction_map_numbers.h"

#include "core/analysis/movement/visit_totals.h"
#include "core/base/rounding.h"
#include "core/views/next_place/moment.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

Table guessesAt(const PathMoment& moment) {
    const Guesses& guesses = moment.guesses;
    QStringList names;
    std::vector<LatLon> positions;
    for (const Guess& guess : guesses) {
        const Site site = moment.site(guess.site);
        names << site.name;
        positions.push_back(site.position);
    }
    const auto& schema = nextPlaceGuesses;
    return schema.make(
        schema.person.fromText(QStringList(names.size(), moment.model->histories.people[moment.person])),
        schema.visit.from(std::vector(guesses.size(), moment.path.size())),
        schema.time.from(std::vector(guesses.size(), moment.time())), schema.place.fromText(names),
        schema.lat.from(positions, &LatLon::lat), schema.lon.from(positions, &LatLon::lon),
        schema.probability.from(guesses, [](const Guess& guess) { return rounded(guess.probability, 1e3); }),
        schema.isActual.from(guesses, [&](const Guess& guess) { return guess.site == moment.actual; }));
}

Table placesOfSelectedPredictions(const ViewInput& input) {
    const Table& predictions = input.entry[nextPlaceSchema.predictions];
    const Column& actual = predictions[nextPlaceSchema.predictions.actual];
    const std::vector<Code>& people = predictions[nextPlaceSchema.predictions.person].codes;
    const std::vector<std::int64_t>& ranks = predictions[nextPlaceSchema.predictions.rank];
    std::vector<Tally> tallies(actual.labels.size());
    std::vector<int> hits(tallies.size());
    for (const Row row : selectedRows(input, predictions)) {
        tallies[actual.codes[row]].add(people[row], 0);
        hits[actual.codes[row]] += ranks[row] == 1 ? 1 : 0;
    }
    std::vector<Code> places = indicesBelow(tallies.size());
    std::erase_if(places, [&](Code place) { return tallies[place].visits == 0; });
    std::ranges::stable_sort(places, std::greater(), [&](Code place) { return tallies[place].visits; });

    const std::vector<LatLon> positions = positionsOfNames(input.entry[nextPlaceSchema.places], actual.labels);
    const auto& schema = testedPlaces;
    return schema.make(schema.place.from(places, {}, actual.labels),
                       schema.lat.from(places, [&](Code place) { return positions[place].lat; }),
                       schema.lon.from(places, [&](Code place) { return positions[place].lon; }),
                       schema.people.from(places, [&](Code place) { return tallies[place].people; }),
                       schema.visits.from(places, [&](Code place) { return tallies[place].visits; }),
                       schema.foreseen.from(places, [&](Code place) { return hits[place]; }));
}

} // namespace

std::vector<Table> predictionMapNumbers(const ViewInput& input) {
    if (const auto moment = momentOfOnePerson(input.library, input.entry.info, input.focus))
        return {guessesAt(*moment)};
    return {placesOfSelectedPredictions(input)};
}

} // namespace wayglass
