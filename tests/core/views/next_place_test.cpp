#include "core/tasks/analysis_task.h"
#include "core/views/next_place/accuracy_by_person.h"
#include "core/views/next_place/moment.h"
#include "core/views/next_place/prediction_map_numbers.h"
#include "tests/support/scratch.h"

#include <gtest/gtest.h>
#include <map>
#include <set>

namespace wayglass {

namespace {

struct PredictedCampus {
    Scratch scratch;
    std::shared_ptr<Project> project = scratch.campus({.students = 40, .days = 14});
    EntryInfo info = runAnalysis(*project, {"next-place", "next-place", {{"data", "wifi"}, {"places", "aps"}}}, {});
    Library library{project};
    EntryPtr result = library.load(info);
    const Table& predictions = (*result)[nextPlaceSchema.predictions];
    Focus focus;
    ViewInput input{library, *result, focus};
};

} // namespace

TEST(NextPlaceNumbers, TheMapCountsTheSelectedPredictions) {
    PredictedCampus campus;
    campus.focus.fromHour = 12;
    const auto& schema = nextPlaceSchema.predictions;
    const Table& predictions = campus.predictions;
    std::map<QString, std::set<Code>> people;
    std::map<QString, int> visits;
    std::map<QString, int> foreseen;
    for (Row row = 0; row < predictions.rowCount(); ++row) {
        if (secondOfDay(Clock(campus.info.zone).toWallTime(predictions[schema.time][row])) < 12 * secondsPerHour)
            continue;
        const QString place = predictions[schema.actual].label(row);
        people[place].insert(predictions[schema.person].codes[row]);
        ++visits[place];
        foreseen[place] += predictions[schema.predicted].label(row) == place ? 1 : 0;
    }

    const Table places = predictionMapNumbers(campus.input).front();
    ASSERT_EQ(places.rowCount(), visits.size());
    for (Row row = 0; row < places.rowCount(); ++row) {
        const QString place = places[testedPlaces.place].label(row);
        EXPECT_EQ(places[testedPlaces.people][row], std::ssize(people[place]));
        EXPECT_EQ(places[testedPlaces.visits][row], visits[place]);
        EXPECT_EQ(places[testedPlaces.foreseen][row], foreseen[place]);
    }
}

TEST(NextPlaceNumbers, APersonOpensOnTheirFirstSelectedPrediction) {
    PredictedCampus campus;
    const auto& schema = nextPlaceSchema.predictions;
    const Table& predictions = campus.predictions;
    constexpr Row third = 2;
    ASSERT_EQ(predictions[schema.person].codes[third], predictions[schema.person].codes[0]);
    campus.focus.people = {predictions[schema.person].label(third)};
    campus.focus.from = predictions[schema.time][third];

    const Table guesses = predictionMapNumbers(campus.input).front();
    EXPECT_EQ(guesses[nextPlaceGuesses.visit].at(0), predictions[schema.visit][third]);
    EXPECT_EQ(guesses[nextPlaceGuesses.place].label(0), predictions[schema.predicted].label(third));
    EXPECT_EQ(guesses[nextPlaceGuesses.probability].at(0), predictions[schema.probability][third]);

    const Table curves = foreseenByPersonNumbers(campus.input).front();
    EXPECT_EQ(curves[accuracyPercentiles.top1].back(), (*campus.result)[nextPlaceSchema.people.top1.back()].front());
}

} // namespace wayglass
