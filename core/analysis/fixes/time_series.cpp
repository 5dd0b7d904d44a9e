#include "core/analysis/fixes/time_series.h"

namespace wayglass {

namespace {

TimeSeries emptySeries(std::int64_t firstSecond, std::int64_t lastSecond) {
    const std::int64_t days = (lastSecond - firstSecond) / secondsPerDay;
    const std::int64_t step = days < 3 ? 10 : days < 200 ? 300 : VisitFilter::slotSeconds;
    return {firstSecond / step * step * microsPerSecond, step * microsPerSecond,
            std::vector<std::int64_t>(lastSecond / step - firstSecond / step + 2)};
}

} // namespace

double TimeSeries::between(Instant from, Instant to) const {
    const auto stepFrom = [&](Instant time) { return (std::clamp(time, start, end()) - start + step - 1) / step; };
    const auto sum = double(before[stepFrom(to)] - before[stepFrom(from)]);
    return isPresence ? sum / double(std::max<Instant>(stepFrom(to) - stepFrom(from), 1)) : sum;
}

std::array<std::array<double, 24>, 7> TimeSeries::byWeekHour(Instant from, Instant to, const Clock& clock) const {
    constexpr Instant hour = secondsPerHour * microsPerSecond;
    std::array<std::array<double, 24>, 7> sums{};
    auto spans = sums;
    to = std::min(to, end());
    for (Instant time = std::max(from, start), next = 0; time < to; time = next) {
        const Instant wall = clock.toWallTime(time);
        next = std::min(time + hour - wall % hour, to);
        const auto weight = double(next - time);
        sums[weekdayOf(wall)][secondOfDay(wall) / secondsPerHour] += between(time, next) * (isPresence ? weight : 1);
        spans[weekdayOf(wall)][secondOfDay(wall) / secondsPerHour] += weight;
    }
    for (std::size_t cell = 0; cell < 168; ++cell) {
        const double span = spans[cell / 24][cell % 24];
        sums[cell / 24][cell % 24] /= span == 0 ? notANumber : isPresence ? span : 1;
    }
    return sums;
}

TimeSeries countOverTime(const FixFilter& filter, const Progress& progress) {
    const FixIndex& fixes = filter.fixes();
    if (fixes.chunks().empty())
        return emptySeries(0, 0);
    TimeSeries series = emptySeries(std::ranges::min(fixes.chunks(), {}, &FixIndex::Chunk::firstSecond).firstSecond,
                                    std::ranges::max(fixes.chunks(), {}, &FixIndex::Chunk::lastSecond).lastSecond);
    const auto step = std::uint32_t(series.step / microsPerSecond);
    const auto origin = std::uint32_t(series.start / microsPerSecond);
    Code latest = noCode;
    for (const FixIndex::Chunk& chunk : fixes.chunks()) {
        progress.check();
        filter.forEachRun(chunk, [&](Row begin, Row end) {
            series.people += std::exchange(latest, chunk.person) != chunk.person ? 1 : 0;
            const FixIndex::Fix* const last = &fixes[begin] + (end - begin);
            for (const FixIndex::Fix* next = &fixes[begin]; next != last;) {
                const std::uint32_t index = (next->second - origin) / step;
                const std::uint32_t limit = origin + (index + 1) * step;
                const FixIndex::Fix* const from = next;
                next = chunk.lastSecond < limit
                           ? last
                           : std::ranges::lower_bound(next, last, limit, {}, &FixIndex::Fix::second);
                series.before[index + 1] += next - from;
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
    for (Code person = 0; person < movement.visits.size(); ++person) {
        progress.check();
        bool isSeen = false;
        for (const Visit& visit : filter.candidates(person)) {
            if (!filter.coversSite(visit.site))
                continue;
            isSeen = true;
            ++counts[stepAt(visit.start)];
            counts[stepAt(visit.end)] -= series.isPresence ? 1 : 0;
        }
        series.people += isSeen ? 1 : 0;
    }
    counts.pop_back();
    for (int round = series.isPresence ? 0 : 1; round < 2; ++round)
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return series;
}

} // namespace wayglass
