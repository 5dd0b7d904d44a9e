#include "core/analysis/fixes/time_series.h"

namespace wayglass {

namespace {

TimeSeries emptySeries(std::int64_t firstSecond, std::int64_t lastSecond) {
    const std::int64_t days = (lastSecond - firstSecond) / secondsPerDay;
    const std::int64_t step = days < 3 ? 10 : days < 200 ? 300 : VisitFilter::slotSeconds;
    const std::size_t steps = lastSecond / step - firstSecond / step + 1;
    return {.start = firstSecond / step * step * microsPerSecond,
            .step = step * microsPerSecond,
            .before = std::vector<std::int64_t>(steps + 1),
            .people = std::vector<std::int32_t>(steps)};
}

/// Counts a person once in a step. Each person's records must come together, in order of time.
class StepPeople {
public:
    explicit StepPeople(TimeSeries& series) : m_people(series.people) {}

    void add(Code person, std::size_t step) {
        m_people[step] += m_latest != std::pair(person, step) ? 1 : 0;
        m_latest = {person, step};
    }

private:
    std::vector<std::int32_t>& m_people;
    std::pair<Code, std::size_t> m_latest{noCode, 0};
};

} // namespace

double TimeSeries::between(Instant from, Instant to) const {
    const auto sum = double(before[stepFrom(to)] - before[stepFrom(from)]);
    return isPresence ? sum / double(std::max<Instant>(stepFrom(to) - stepFrom(from), 1)) : sum;
}

std::array<TimeSeries::WeekHour, 168> TimeSeries::byWeekHour(Instant from, Instant to, const Clock& clock) const {
    constexpr Instant hour = secondsPerHour * microsPerSecond;
    std::array<WeekHour, 168> hours{};
    std::array<double, 168> spans{};
    to = std::min(to, end());
    for (Instant time = std::max(from, start), next = 0; time < to; time = next) {
        const Instant wall = clock.toWallTime(time);
        next = std::min(time + hour - wall % hour, to);
        const auto weight = double(next - time);
        const int cell = 24 * weekdayOf(wall) + secondOfDay(wall) / secondsPerHour;
        hours[cell].amount += between(time, next) * (isPresence ? weight : 1);
        spans[cell] += weight;
        for (std::int64_t each = stepFrom(time), last = stepFrom(next); each < last; ++each)
            hours[cell].mostPeopleAtOnce = std::max(hours[cell].mostPeopleAtOnce, people[each]);
    }
    for (std::size_t cell = 0; cell < hours.size(); ++cell)
        hours[cell].amount /= spans[cell] == 0 ? notANumber : isPresence ? spans[cell] : 1;
    return hours;
}

TimeSeries countOverTime(const FixFilter& filter, const Progress& progress) {
    const FixIndex& fixes = filter.fixes();
    if (fixes.chunks().empty())
        return emptySeries(0, 0);
    TimeSeries series = emptySeries(std::ranges::min(fixes.chunks(), {}, &FixIndex::Chunk::firstSecond).firstSecond,
                                    std::ranges::max(fixes.chunks(), {}, &FixIndex::Chunk::lastSecond).lastSecond);
    const auto step = std::uint32_t(series.step / microsPerSecond);
    const auto origin = std::uint32_t(series.start / microsPerSecond);
    StepPeople people(series);
    for (const FixIndex::Chunk& chunk : fixes.chunks()) {
        progress.check();
        filter.forEachRun(chunk, [&](Row begin, Row end) {
            const FixIndex::Fix* const last = &fixes[begin] + (end - begin);
            for (const FixIndex::Fix* next = &fixes[begin]; next != last;) {
                const std::uint32_t index = (next->second - origin) / step;
                const std::uint32_t limit = origin + (index + 1) * step;
                const FixIndex::Fix* const from = next;
                next = chunk.lastSecond < limit
                           ? last
                           : std::ranges::lower_bound(next, last, limit, {}, &FixIndex::Fix::second);
                series.before[index + 1] += next - from;
                people.add(chunk.person, index);
            }
        });
    }
    std::partial_sum(series.before.begin(), series.before.end(), series.before.begin());
    return series;
}

TimeSeries presenceOverTime(const VisitFilter& filter, const Progress& progress) {
    const Movement& movement = filter.movement();
    const std::int64_t origin = movement.period.instantAt(filter.begin()) / microsPerSecond;
    TimeSeries series = emptySeries(origin, origin + filter.end() - filter.begin() - 1);
    series.isPresence = movement.hasDurations;
    const auto step = std::uint32_t(series.step / microsPerSecond);
    const auto lead = std::uint32_t(origin % step) + (series.isPresence ? step / 2 : 0);
    std::vector<std::int64_t>& counts = series.before;
    const auto stepAt = [&](Second second) {
        return std::min<std::size_t>((std::max(second - filter.begin(), 0) + lead) / step + 1, counts.size() - 1);
    };
    // One more, for the ends of the visits that last to the end.
    counts.push_back(0);
    StepPeople people(series);
    for (Code person = 0; person < movement.visits.size(); ++person) {
        progress.check();
        for (const Visit& visit : filter.candidates(person)) {
            if (!filter.coversSite(visit.site))
                continue;
            ++counts[stepAt(visit.start)];
            if (series.isPresence)
                --counts[stepAt(visit.end)];
            else
                people.add(person, std::min(stepAt(visit.start), series.people.size()) - 1);
        }
    }
    counts.pop_back();
    if (series.isPresence) {
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
        // A person's visits do not overlap, so each that lasts is somebody else's.
        std::ranges::copy(std::span(counts).subspan(1), series.people.begin());
    }
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return series;
}

} // namespace wayglass
