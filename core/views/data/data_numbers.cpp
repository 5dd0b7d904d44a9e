#include "core/views/data/data_numbers.h"

#include "core/io/rejected_rows.h"
#include "core/views/explore/map_numbers.h"
#include "core/views/explore/people_list.h"
#include "core/views/explore/scene.h"
#include "core/views/selected_rows.h"

#include <ranges>

namespace wayglass {

namespace {

struct SpanOfDays {
    std::int64_t records = 0;
    std::int64_t people = 0;
    std::optional<Code> latest;
};

Table listRejectedRows(const ViewInput& input) {
    const EntryInfo& data = input.entry.info;
    if (!dataSchema.rejected.summaryIn(data))
        return dataSchema.rejected.make();
    return wordedRejections((*input.library.loadTable(data, dataSchema.rejected, input.progress))[dataSchema.rejected]);
}

} // namespace

std::vector<Table> dayNumbers(const ViewInput& input) {
    constexpr std::int64_t mostSpans = 120;
    const Table& records = input.entry[dataSchema.records];
    const std::vector<Instant>& times = timesOf(records);
    const Clock clock(input.entry.info.zone);
    const auto [first, last] = std::ranges::minmax(times);
    const std::int64_t firstDay = dayOf(clock.toWallTime(first));
    const std::int64_t days = dayOf(clock.toWallTime(last)) - firstDay + 1;
    const std::int64_t daysInSpan = days <= mostSpans ? 1 : 7 * (days / (7 * mostSpans) + 1);

    std::vector<SpanOfDays> spans((days - 1) / daysInSpan + 1);
    // A log is sorted by its first column, which has the people.
    const std::vector<Code>& people = records.columns.front().codes;
    const auto count = [&](Row row) {
        const std::int64_t day = std::clamp<std::int64_t>(dayOf(clock.toWallTime(times[row])) - firstDay, 0, days - 1);
        SpanOfDays& span = spans[day / daysInSpan];
        ++span.records;
        span.people += span.latest != people[row] ? 1 : 0;
        span.latest = people[row];
    };
    // A list of all rows would take as much memory as a column.
    if (input.focus.isEverything())
        std::ranges::for_each(std::views::iota(Row{0}, Row(times.size())), count);
    else
        std::ranges::for_each(selectedRows(input, records), count);

    const auto startOf = [&](std::uint32_t span) {
        return clock.fromWallTime((firstDay + span * daysInSpan) * microsPerDay);
    };
    return {dayCounts.make(dayCounts.start.from(indicesBelow(spans.size()), startOf),
                           dayCounts.days.from(std::vector(spans.size(), daysInSpan)),
                           dayCounts.records.from(spans, &SpanOfDays::records),
                           dayCounts.people.from(spans, &SpanOfDays::people))};
}

std::vector<Table> coverageNumbers(const ViewInput& input) {
    const EntryPtr data = input.library.loadTable(input.entry.info, dataSchema.coverage, input.progress);
    std::vector<std::int64_t> days = selectedPart(input, (*data)[dataSchema.coverage])[dataSchema.coverage.days];
    std::ranges::sort(days, std::greater());
    return {
        daysSeen.make(daysSeen.rank.from(std::views::iota(std::size_t{1}, days.size() + 1)), daysSeen.days.from(days))};
}

std::vector<Table> dataMapNumbers(const ViewInput& input) {
    if (canBeExplored(input.entry.info))
        return exploreMapNumbers(input);
    return {selectedPart(input, input.library.load(input.entry.info)->records())};
}

TableType rejectedRowsType() {
    return {.schema = &dataSchema.rejected, .derive = listRejectedRows, .needsTables = false};
}

std::vector<TableType> dataTables(const EntryInfo& data) {
    std::vector<TableType> tables;
    if (dataSchema.rejected.summaryIn(data))
        tables.push_back(rejectedRowsType());
    if (canBeExplored(data))
        tables.push_back(exploredPeopleType());
    return tables;
}

} // namespace wayglass
