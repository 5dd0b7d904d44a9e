#include "core/analysis/trips/trips.h"

#include "core/model/rows.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace wayglass {

namespace {

constexpr int pointsOfTrackedTrip = 16;

/// A fix far from the rest, or at a wrong place, moves a median less than a mean.
LocalPlane planeAround(const std::vector<LatLon>& positions) {
    std::vector<double> lats;
    std::vector<double> lons;
    for (const LatLon position : positions) {
        if (position.isKnown()) {
            lats.push_back(position.lat);
            lons.push_back(position.lon);
        }
    }
    return LocalPlane({median(lats), median(lons)});
}

class SiteTripFinder {
public:
    SiteTripFinder(const Movement& movement, const RouteSettings& settings, Trips& trips)
        : m_movement(movement), m_settings(settings), m_trips(trips) {}

    void add(Code person) {
        const std::span<const Visit> visits = m_movement.visits[person];
        m_sites.clear();
        Second depart = 0;
        for (std::size_t index = 0; index < visits.size(); ++index) {
            const Visit& visit = visits[index];
            if (index > 0 && visit.start - visits[index - 1].end > m_settings.longestGapMinutes * 60)
                m_sites.clear();
            const bool isPlaced = m_movement.sites[visit.site].position.isKnown();
            if (isPlaced && !m_sites.empty() && m_sites.back() != visit.site)
                m_sites.push_back(visit.site);
            if (m_movement.hasDurations && visit.duration() < m_settings.shortestStopMinutes * 60)
                continue;
            if (isPlaced && m_sites.size() > 1 && m_sites.front() != visit.site)
                m_trips.items.emplace_back(person, depart, std::max(depart, visit.start), pathOfSites());
            m_sites.assign(isPlaced ? 1 : 0, visit.site);
            depart = visit.end;
        }
    }

private:
    std::uint32_t pathOfSites() {
        Paths& paths = m_trips.paths;
        const auto [known, isNew] = m_known.try_emplace(m_sites, paths.ends.size());
        if (isNew) {
            for (const Code site : m_sites)
                paths.points.items.push_back(paths.plane.toMetres(m_movement.sites[site].position));
            paths.points.closeList();
            paths.ends.emplace_back(m_sites.front(), m_sites.back());
        }
        return known->second;
    }

    const Movement& m_movement;
    const RouteSettings& m_settings;
    Trips& m_trips;
    std::vector<Code> m_sites;
    boost::unordered_flat_map<std::vector<Code>, std::uint32_t> m_known;
};

/// A tracked trip is a run of fixes that no stay and no gap interrupts.
void addTrackedTrips(Code person, std::span<const Row> rows, const Table& records, const Movement& movement,
                     const RouteSettings& settings, Trips& trips) {
    const std::vector<Instant>& times = records["time"].integers;
    const Positions positions(records);
    const Column* resumes = records.find("resumes");
    const std::span<const Visit> stays = movement.visits[person];
    auto stay = stays.begin();
    std::vector<Point> line;
    Trip trip{.person = person};
    Code from = noCode;
    const auto finish = [&](Code to) {
        if (line.size() > 1 && lengthOf(line) > 2 * settings.cleaning.stayRadiusMetres) {
            std::ranges::copy(resample(line, pointsOfTrackedTrip), std::back_inserter(trips.paths.points.items));
            trips.paths.points.closeList();
            trip.path = std::uint32_t(trips.paths.ends.size());
            trips.paths.ends.emplace_back(from, to);
            trips.items.push_back(trip);
        }
        line.clear();
        from = to;
    };
    for (const Row row : rows) {
        const Second time = movement.period.secondAt(times[row]);
        while (stay != stays.end() && stay->end < time)
            ++stay;
        if (time - trip.arrive > settings.longestGapMinutes * 60 || (resumes && resumes->integers[row] == 1))
            finish(noCode);
        trip.arrive = time;
        if (stay != stays.end() && stay->start <= time) {
            line.push_back(trips.paths.plane.toMetres(movement.sites[stay->site].position));
            const Point here = line.back();
            finish(stay->site);
            line.push_back(here);
        } else {
            line.push_back(trips.paths.plane.toMetres(positions[row]));
        }
        if (line.size() == 1)
            trip.depart = time;
    }
    finish(noCode);
}

} // namespace

double lengthOf(std::span<const Point> line) {
    double total = 0;
    for (std::size_t index = 1; index < line.size(); ++index)
        total += length(line[index] - line[index - 1]);
    return total;
}

std::vector<Point> resample(std::span<const Point> line, int count) {
    const double step = lengthOf(line) / (count - 1);
    std::vector<Point> points{line.front()};
    double passed = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Point leg = line[index] - line[index - 1];
        const double next = passed + length(leg);
        while (std::ssize(points) < count - 1 && step * double(points.size()) < next)
            points.push_back(line[index - 1] + leg * ((step * double(points.size()) - passed) / length(leg)));
        passed = next;
    }
    points.resize(count, line.back());
    return points;
}

Trips findTrips(const Entry& data, const Movement& movement, const Coverage& coverage, const RouteSettings& settings,
                const Progress& progress) {
    const bool isTracked = data.info.type == kindId(Kind::Tracks);
    std::vector<LatLon> sample;
    for (const Site& site : movement.sites)
        sample.push_back(site.position);
    if (sample.empty())
        sample.push_back(Positions(data.records())[0]);
    Trips trips{.paths = {.plane = planeAround(sample)}};
    SiteTripFinder finder(movement, settings, trips);
    const Ragged<Row> rows = isTracked ? rowsByCode(data.records()["person"]) : Ragged<Row>();
    for (Code person = 0; person < movement.visits.size(); ++person) {
        progress.advance(double(person) / double(movement.visits.size()));
        // Coverage counts stays, and a tracker that runs only on the way has few.
        if (isTracked)
            addTrackedTrips(person, rows[person], data.records(), movement, settings, trips);
        else if (coverage.isEnough(person, settings.cleaning))
            finder.add(person);
    }
    for (std::uint32_t number = 0; Trip & trip : trips.items)
        trip.number = number++;
    return trips;
}

Trips cutIntoSegments(const Paths& paths, std::span<const Trip> trips, const Progress& progress) {
    Trips segments{.paths = {.plane = paths.plane}};
    boost::unordered_flat_map<std::array<double, 4>, std::uint32_t> known;
    for (const Trip& trip : trips) {
        progress.check();
        const std::span<const Point> line = paths.points[trip.path];
        const double secondsPerMetre = (trip.arrive - trip.depart) / std::max(lengthOf(line), 1e-9);
        double passed = 0;
        for (std::size_t index = 1; index < line.size(); ++index) {
            const Point from = line[index - 1];
            const Point to = line[index];
            const auto [path, isNew] = known.try_emplace({from.x, from.y, to.x, to.y}, segments.paths.ends.size());
            if (isNew) {
                segments.paths.points.items.insert(segments.paths.points.items.end(), {from, to});
                segments.paths.points.closeList();
                segments.paths.ends.emplace_back(index == 1 ? paths.ends[trip.path].first : noCode,
                                                 index + 1 == line.size() ? paths.ends[trip.path].second : noCode);
            }
            const Second depart = trip.depart + Second(passed * secondsPerMetre);
            passed += length(to - from);
            segments.items.emplace_back(trip.person, depart, trip.depart + Second(passed * secondsPerMetre),
                                        path->second, trip.number);
        }
    }
    return segments;
}

} // namespace wayglass
