#include "core/analysis/link/timing.h"

namespace wayglass {

namespace {

constexpr double sameMinutesSeconds = 600;

double secondsBetween(const Sighting& a, const Sighting& b) {
    return double(std::max({a.time - b.end(), b.time - a.end(), Instant{0}})) / microsPerSecond;
}

Meeting meetingAt(double seconds, double metres) {
    constexpr double samePlaceMetres = 150;
    constexpr double positionErrorMetres = 250;
    constexpr double flightMetres = 100'000;
    if (seconds <= sameMinutesSeconds && metres <= samePlaceMetres)
        return Meeting::Coincidence;
    const double metresPerSecond = metres > flightMetres ? 280 : 85;
    return metres > positionErrorMetres + metresPerSecond * seconds ? Meeting::Conflict : Meeting::Neither;
}

} // namespace

Meeting meetingOf(const Sighting& a, const Sighting& b) {
    return meetingAt(secondsBetween(a, b), distanceMetres(a.position, b.position));
}

const Sighting& nearestInTime(Trail trail, const Sighting& sighting) {
    const auto after = std::ranges::upper_bound(trail, sighting.time, {}, &Sighting::time);
    if (after == trail.begin() || after == trail.end())
        return after == trail.begin() ? trail.front() : trail.back();
    return secondsBetween(after[-1], sighting) <= secondsBetween(*after, sighting) ? after[-1] : *after;
}

Timing compareTiming(Trail a, Trail b, std::size_t mostProbes) {
    if (a.size() > b.size())
        std::swap(a, b);
    Timing timing;
    const std::size_t probes = std::min(a.size(), mostProbes);
    const double each = 1 / double(std::max<std::size_t>(probes, 1));
    std::array<Instant, 3> countedUntil{INT64_MIN, INT64_MIN, INT64_MIN};
    double weights = 1e-9;
    for (std::size_t probe = 0; probe < probes; ++probe) {
        const Sighting& own = a[probe * a.size() / probes];
        const Sighting& other = nearestInTime(b, own);
        const double seconds = secondsBetween(own, other);
        const double metres = distanceMetres(own.position, other.position);
        const Meeting meeting = meetingAt(seconds, metres);
        timing.sameMinutes += each * (seconds <= sameMinutesSeconds);
        timing.sameDay += each * (own.day() == other.day());
        timing.withinSpan += each * (own.time >= b.front().time && own.time <= b.back().end());
        timing.together += each * (meeting == Meeting::Coincidence);
        timing.impossible += each * (meeting == Meeting::Conflict);
        timing.logHoursApart += each * std::log(float(1 + seconds / secondsPerHour));
        const double weight = 1 / (1 + seconds / secondsPerDay);
        timing.logKilometresApart += weight * std::log(float(1 + metres / 1000));
        weights += weight;
        if (meeting != Meeting::Neither && own.time >= countedUntil[int(meeting)]) {
            countedUntil[int(meeting)] = own.time + secondsPerHour * microsPerSecond;
            ++(meeting == Meeting::Coincidence ? timing.coincidences : timing.conflicts);
        }
    }
    timing.logKilometresApart /= weights;
    return timing;
}

} // namespace wayglass
