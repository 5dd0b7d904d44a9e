#include "core/views/activity/review_numbers.h"

#include "core/model/rows.h"
#include "core/views/activity/tested_stretches.h"
#include "core/views/signal/recording_owner.h"

#include <set>

namespace wayglass {

namespace {

void sortFromTheLongest(std::vector<Row>& rows, const Table& stretches) {
    const std::vector<std::int64_t>& windows = stretches[activitySchema.stretches.windows];
    std::ranges::stable_sort(rows, std::greater(), [&](Row row) { return windows[row]; });
}

Table reviewOf(const ReviewTable& schema, const ViewInput& input, const std::vector<Row>& rows) {
    Table table = takeRows(input.entry[activitySchema.stretches], rows);
    const Column& people = table[schema.person];
    const std::vector<Code> places = people.codesAmong(*testedPeople(input.library, input.entry.info));
    table.add(schema.recording.from(people.codes, [&](Code person) { return places[person] + 1; }));
    table.name = schema.name();
    table.schema = &schema;
    return table;
}

} // namespace

Table reviewTable(const ViewInput& input) {
    const TestedStretches stretches(input);
    std::vector<Row> rows = stretches.inChosenCell();
    const auto isNoError = [&](Row row) {
        const auto cell = stretches.cellOf(row);
        return !cell || cell->first == cell->second;
    };
    if (!stretches.chosen())
        std::erase_if(rows, isNoError);
    sortFromTheLongest(rows, stretches.table());
    return reviewOf(reviewedStretches, input, rows);
}

Table activityConfusionTable(const ViewInput& input) {
    const TestedStretches stretches(input);
    const std::vector<std::int64_t>& windows = stretches.table()[activitySchema.stretches.windows];
    Confusion confusion(int(stretches.classes().size()));
    for (const Row row : stretches.selected())
        if (const auto cell = stretches.cellOf(row))
            confusion.add(cell->first, cell->second, windows[row]);
    return activitySchema.confusion.tableOf(confusion, stretches.classes());
}

std::vector<Table> activityConfusionNumbers(const ViewInput& input) {
    const TestedStretches stretches(input);
    std::vector<Row> rows = stretches.selected();
    sortFromTheLongest(rows, stretches.table());
    std::set<std::pair<int, int>> seen;
    std::vector<Row> longest;
    for (const Row row : rows)
        if (const auto cell = stretches.cellOf(row); cell && seen.insert(*cell).second)
            longest.push_back(row);
    return {activityConfusionTable(input), reviewOf(longestStretches, input, longest)};
}

void reviewStretch(Focus& focus, const Table& review, Row row) {
    const QString person = review[reviewedStretches.person].label(row);
    // Those who are selected may all be from other data, and would keep this recording out of sight.
    if (!focus.people.isEmpty() && !focus.people.contains(person))
        focus.people = {person};
    focus.page.set(reviewedKey, int(review[reviewedStretches.recording][row]));
    jumpTo(focus, timeOfEpisode(review, row));
}

bool isUnderReview(const Focus& focus, const Table& review, Row row) {
    return focus.page[stretchKey] == timeOfEpisode(review, row) &&
           focus.page[reviewedKey] == review[reviewedStretches.recording][row];
}

} // namespace wayglass
