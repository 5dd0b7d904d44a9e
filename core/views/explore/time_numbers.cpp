#include "core/views/explore/time_numbers.h"

#include "core/base/rounding.h"
#include "core/views/explore/scene.h"

namespace wayglass {

std::vector<Table> timelineNumbers(const ViewInput& input) {
    const auto series = Scene(input).series(input.focus, input.progress);
    const auto amountAt = [&](std::uint32_t step) { return series->before[step + 1] - series->before[step]; };
    std::vector<std::uint32_t> steps = indicesBelow(series->people.size());
    std::erase_if(steps, [&](std::uint32_t step) { return amountAt(step) == 0; });

    std::vector<Table> tables;
    tables.push_back(timelineSteps.make(
        timelineSteps.start.from(steps, [&](std::uint32_t step) { return series->start + step * series->step; }),
        (series->isPresence ? timelineSteps.present : timelineSteps.records).from(steps, amountAt),
        timelineSteps.people.from(steps, [&](std::uint32_t step) { return series->people[step]; })));
    const auto isSelected = [&, clock = Clock(input.entry.info.zone)](Instant start) {
        return input.focus.covers(start, clock);
    };
    if (input.focus.hasPeriod() || !input.focus.coversWholeWeek())
        tables.front().add(timelineSteps.isSelected.from(tables.front()[timelineSteps.start], isSelected));
    tables.push_back(timelineSpan.make(timelineSpan.start.from(std::array{series->start}),
                                       timelineSpan.end.from(std::array{series->end()}),
                                       timelineSpan.stepSeconds.from(std::array{series->step / microsPerSecond})));
    return tables;
}

TimeSeries seriesOfTimeline(const Entry& numbers) {
    const Table& steps = numbers[timelineSteps];
    TimeSeries series{.start = numbers[timelineSpan.start].front(),
                      .step = numbers[timelineSpan.stepSeconds].front() * microsPerSecond,
                      .isPresence = timelineSteps.isPresence(steps)};
    series.before.resize((numbers[timelineSpan.end].front() - series.start) / series.step + 1);
    const std::vector<Instant>& starts = steps[timelineSteps.start];
    const std::vector<double>& amounts = timelineSteps.amountsIn(steps);
    for (Row row = 0; row < starts.size(); ++row)
        series.before[(starts[row] - series.start) / series.step + 1] = std::int64_t(amounts[row]);
    std::partial_sum(series.before.begin(), series.before.end(), series.before.begin());
    return series;
}

std::vector<Table> weekNumbers(const ViewInput& input) {
    const auto series = Scene(input).series(input.focus, input.progress);
    const auto hours = series->byWeekHour(input.focus.from, input.focus.to, Clock(input.entry.info.zone));
    std::vector<std::uint32_t> cells = indicesBelow(hours.size());
    std::erase_if(cells, [&](std::uint32_t cell) { return std::isnan(hours[cell].amount); });
    const WeekHourTable& schema = weekHourTable;
    Table table = schema.make(
        schema.weekday.from(cells, [](std::uint32_t cell) { return cell / 24 + 1; }),
        schema.hour.from(cells, [](std::uint32_t cell) { return cell % 24; }),
        (series->isPresence ? schema.present : schema.records)
            .from(cells, [&](std::uint32_t cell) { return rounded(hours[cell].amount, 1e4); }),
        schema.mostPeopleAtOnce.from(cells, [&](std::uint32_t cell) { return hours[cell].mostPeopleAtOnce; }));
    const auto isSelected = [&](std::uint32_t cell) {
        return input.focus.coversWeekday(int(cell / 24)) && input.focus.coversHour(int(cell % 24));
    };
    if (!input.focus.coversWholeWeek())
        table.add(schema.isSelected.from(cells, isSelected));
    return {table};
}

} // namespace wayglass
