#include "core/model/rows.h"
#include "core/views/travel_mode/leg_numbers.h"
#include "tests/support/scratch.h"

#include <gtest/gtest.h>

namespace wayglass {

TEST(TravelModeNumbers, LegsMapAndMatrixFollowTheSelectionAndTheCell) {
    const Scratch scratch;
    const Library library(scratch.sample());
    const EntryPtr result = library.load(library.project().info("travel-mode"));
    Focus focus;
    const ViewInput input{library, *result, focus};
    const auto& schema = travelModeSchema.legs;
    const Table& legs = (*result)[schema];
    EXPECT_EQ(csvOf(chosenLegs(input)), csvOf(legs));
    EXPECT_EQ(csvOf(pathsOfChosenLegs(input)), csvOf((*result)[travelModeSchema.paths]));
    EXPECT_EQ(csvOf(selectedConfusionNumbers(input).front()), csvOf((*result)[travelModeSchema.confusion]));

    focus.weekdays = 0b110'0000;
    focus.page.set(chosenCellKey, std::pair(0, 0));
    const Clock clock(result->info.zone);
    const auto isWeekend = [&](Instant time) { return weekdayOf(clock.toWallTime(time)) >= 5; };
    const std::vector<Row> expected = rowsWhere(legs, [&](Row row) {
        const bool isWalk = legs[schema.actual][row] == TravelMode::Walk && legs[schema.mode][row] == TravelMode::Walk;
        return isWalk && (isWeekend(legs[schema.start][row]) || isWeekend(legs[schema.end][row]));
    });
    ASSERT_FALSE(expected.empty());
    EXPECT_EQ(csvOf(chosenLegs(input)), csvOf(takeRows(legs, expected)));
    EXPECT_EQ(csvOf(modeMapNumbers(input).front()), csvOf(takeRows(legs, expected)));
    EXPECT_EQ(selectedConfusionNumbers(input).front()[travelModeSchema.confusion.count].front(), std::ssize(expected));

    const LatLon start = Positions((*result)[travelModeSchema.paths])[0];
    constexpr double reach = 1e-4;
    focus = {};
    focus.area = {
        {start.lat - reach, start.lon - reach}, {start.lat - reach, start.lon + reach}, {start.lat + reach, start.lon}};
    const Table passing = chosenLegs(input);
    EXPECT_EQ(passing[schema.leg].at(0), 1);
    EXPECT_LT(passing.rowCount(), legs.rowCount());
}

} // namespace wayglass
