#include "core/analysis/next_place/candidates.h"

namespace wayglass {

namespace {

constexpr std::size_t longestMemory = 600;
constexpr std::size_t mostOwnCandidates = 18;
constexpr std::size_t mostCandidates = 21;
constexpr std::size_t likenessCount = 19;
constexpr float missing = std::numeric_limits<float>::quiet_NaN();

using Likeness = std::array<float, likenessCount>;

/// A place that the path has been to, with the ways in which the moments before those visits were like this one.
struct Remembered {
    Code site;
    const Stop* latest;
    Likeness likeness{};
    float seconds = 0;
    int today = 0;
    std::size_t firstAge = 0;
    float promise = 0;
};

float bell(float distance, float width) {
    const float spread = 1 + distance * distance / (2 * width * width);
    return 1 / (spread * spread * spread);
}

/// In hours, the short way round the clock.
float clockDistance(Second a, Second b) {
    const int apart = std::abs(a - b) % secondsPerDay;
    return float(std::min(apart, secondsPerDay - apart)) / secondsPerHour;
}

float kilometresBetween(const std::array<double, 3>& a, const std::array<double, 3>& b) {
    return std::sqrt(
        float((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2])));
}

/// The end of a path, as earlier moments are compared with it.
struct Moment {
    Moment(const Histories& histories, std::span<const Stop> stops)
        : path(stops), now(stops.back()), wall(histories.period.wall(now.end)), offset(wall - now.end),
          firstWeekday(weekdayOf(histories.period.clock().toWallTime(histories.period.instantAt(0)))) {}

    int weekdayAt(Second onWall) const { return (firstWeekday + onWall / secondsPerDay) % 7; }

    Likeness likenessOf(std::size_t index, const Period& period, float kilometres, float fading,
                        float fadingFast) const {
        const Stop& before = path[index > 0 ? index - 1 : 0];
        const Second shift = period.wall(before.end) - before.end;
        const Second left = before.end + shift;
        const int weekdays = std::abs(weekdayAt(left) - weekdayAt(wall));
        const float apart = clockDistance(left, wall);
        // From now to the visit's time of day, and to its time of the week.
        const float ahead =
            float(((path[index].start + shift - wall) % secondsPerDay + secondsPerDay) % secondsPerDay) /
            secondsPerHour;
        const float aheadInWeek =
            float(((path[index].start + shift - wall + 1800) % secondsPerWeek + secondsPerWeek) % secondsPerWeek) /
            secondsPerHour;
        const float here = index > 0 && before.site == now.site ? 1 : 0;
        const float twice = here > 0 && index > 1 && path[index - 2].site == path[path.size() - 2].site ? 1 : 0;
        const float sameKindOfDay = (weekdayAt(left) < 5) == (weekdayAt(wall) < 5) ? 1 : 0;
        const auto isHere = [&](std::size_t other) {
            return other < path.size() && path[other].site == now.site ? 1.0F : 0.0F;
        };
        return {1,
                fading,
                fadingFast,
                here,
                here * fading,
                twice,
                bell(apart, 1) * fading,
                bell(apart, 3) * sameKindOfDay,
                weekdays == 0 ? bell(apart, 2) : 0,
                weekdays == 2 ? bell(apart, 1.5) : 0,
                here * bell(apart, 2.5),
                weekdays == 0 ? here * bell(apart, 3) : 0,
                bell(ahead, 3) * std::sqrt(fading),
                bell(aheadInWeek, 2),
                bell(aheadInWeek, 16),
                before.category == now.category ? fading : 0,
                kilometres < 1e5F ? bell(kilometres, 1) : 0,
                isHere(index - 2) + isHere(index - 3) / 2 + isHere(index + 1) / 2,
                before.mode == now.mode ? here + bell(apart, 3) / 4 : 0};
    }

    std::span<const Stop> path;
    const Stop& now;
    Second wall;
    Second offset;
    int firstWeekday;
};

} // namespace

CandidateLister::CandidateLister(const Histories& histories) : m_histories(histories), m_crowd(histories) {
    for (const Site& site : histories.sites) {
        const auto [x, y, z] = toEarthCentred(site.position);
        m_points.push_back({x / 1000, y / 1000, z / 1000});
    }
}

void CandidateLister::append(Code person, std::span<const Stop> path, std::vector<Code>& sites,
                             Features& features) const {
    const Moment moment(m_histories, path);
    const Stop& now = path.back();
    thread_local std::vector<std::uint32_t> slots;
    slots.resize(std::max(slots.size(), m_points.size()));
    std::vector<Remembered> places;
    Likeness totals{};
    float fading = 1;
    float fadingFast = 1;
    for (std::size_t age = 1; age < std::min(path.size(), longestMemory);
         ++age, fading *= 0.975F, fadingFast = fadingFast > 1e-9F ? fadingFast * 0.8F : 0) {
        const std::size_t index = path.size() - 1 - age;
        const Stop& stop = path[index];
        if (stop.site == now.site)
            continue;
        if (slots[stop.site] >= places.size() || places[slots[stop.site]].site != stop.site) {
            slots[stop.site] = std::uint32_t(places.size());
            places.emplace_back(stop.site, &stop);
        }
        Remembered& place = places[slots[stop.site]];
        const Likeness likeness = moment.likenessOf(
            index, m_histories.period,
            kilometresBetween(m_points[path[index > 0 ? index - 1 : 0].site], m_points[now.site]), fading, fadingFast);
        for (std::size_t way = 0; way < likenessCount; ++way) {
            place.likeness[way] += likeness[way];
            totals[way] += likeness[way];
        }
        place.seconds += float(stop.end - stop.start);
        place.today += (stop.start + moment.offset) / secondsPerDay == moment.wall / secondsPerDay ? 1 : 0;
        place.firstAge = age;
    }
    for (Remembered& place : places) {
        for (std::size_t way = 0; way < likenessCount; ++way)
            place.promise += place.likeness[way] / (totals[way] + 0.5F);
        if (const float kilometres = kilometresBetween(m_points[place.site], m_points[now.site]);
            !std::isnan(kilometres))
            place.promise *= 1 + 2 * bell(kilometres, 1.5);
    }
    const std::size_t known = places.size();
    const auto once =
        float(std::ranges::count_if(places, [](const Remembered& place) { return place.likeness[0] == 1; }));
    std::ranges::stable_sort(places, std::greater(), &Remembered::promise);
    places.erase(places.begin() + std::ptrdiff_t(std::min(known, mostOwnCandidates)), places.end());
    // A follower that only this person has had is left out, or the stop that is being learnt would name itself.
    for (const Code site : m_crowd.after(now.site))
        if (places.size() < mostCandidates && !std::ranges::contains(places, site, &Remembered::site) &&
            m_crowd.about(person, now.site, moment.wall, site)[1] > 0)
            places.emplace_back(site, nullptr);
    places.emplace_back(noCode, nullptr);

    const Stop& before = path[path.size() - std::min<std::size_t>(path.size(), 2)];
    for (const Remembered& place : places) {
        const std::size_t start = features.values.size();
        const auto add = [&](std::initializer_list<float> values) {
            features.values.insert(features.values.end(), values);
        };
        const bool isPlace = place.site != noCode;
        const float visits = place.likeness[0];
        const auto age = place.latest ? float(&now - place.latest) : missing;
        const auto hours = place.latest ? float(now.end - place.latest->end) / secondsPerHour : missing;
        for (std::size_t way = 0; way < likenessCount; ++way)
            add({isPlace ? place.likeness[way] / (totals[way] + 0.5F) : -1});
        for (const float others :
             isPlace ? m_crowd.about(person, now.site, moment.wall, place.site) : std::array<float, Crowd::answers>{})
            add({others});
        add({isPlace ? place.promise : -1, visits, place.likeness[3], totals[3], age, hours,
             age * visits / float(place.firstAge + 1), float(place.today), place.seconds / std::max(visits, 1.0F),
             isPlace ? kilometresBetween(m_points[place.site], m_points[now.site]) : missing,
             isPlace ? kilometresBetween(m_points[place.site], m_points[before.site]) : missing,
             place.latest ? float(place.latest->category == now.category) : missing,
             float(moment.wall % secondsPerDay) / secondsPerHour, float(moment.weekdayAt(moment.wall)),
             float(now.end - now.start), float(now.start - before.end), float(now.mode), once / (totals[0] + 1),
             float(known)});
        features.width = features.values.size() - start;
        sites.push_back(place.site);
    }
}

} // namespace wayglass
