#include "core/analysis/link/trails.h"

#include "core/analysis/link/cell_grid.h"
#include "core/analysis/visits/visits.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/rows.h"

namespace wayglass {

namespace {

/// Logs write 0, 0 for a position they lack, and it would be a place that strangers share.
bool isRealPosition(LatLon position) {
    return position.isKnown() && (position.lat != 0 || position.lon != 0);
}

/// A fix is kept once the track has moved or some minutes have passed, so that the rate of recording does not count.
bool addsToTrack(const Sighting& last, Instant time, LatLon position) {
    const Instant seconds = (time - last.time) / microsPerSecond;
    return seconds >= 300 || (seconds >= 10 && distanceMetres(last.position, position) >= 50);
}

Trails trailsOfPositions(const Table& records, bool isTrack, const Clock& clock, const Progress& progress) {
    const Ragged<Row> rows = rowsByCode(records[logRecords.person]);
    const std::vector<Instant>& times = records[logRecords.time];
    const Column* ends = records.find("end");
    const Positions positions(records);
    return buildLists<Sighting>(rows.size(), 16, progress, [&] {
        return [&](std::size_t person, std::vector<Sighting>& trail) {
            const std::size_t first = trail.size();
            for (const Row row : rows[person]) {
                if (!isRealPosition(positions[row]) ||
                    (isTrack && trail.size() > first && !addsToTrack(trail.back(), times[row], positions[row])))
                    continue;
                const Instant end = ends ? std::clamp(ends->integers[row], times[row], times[row] + microsPerDay) : 0;
                trail.emplace_back(times[row], positions[row], ends ? (end - times[row]) / microsPerSecond : 0,
                                   clock.offsetSeconds(times[row]));
            }
        };
    });
}

Trails trailsOfVisits(const Movement& movement, const Clock& clock, const Progress& progress) {
    return buildLists<Sighting>(movement.visits.size(), 64, progress, [&] {
        return [&](std::size_t person, std::vector<Sighting>& trail) {
            for (const Visit& visit : movement.visits[person]) {
                const Instant start = movement.period.instantAt(visit.start);
                if (const LatLon position = movement.sites[visit.site].position; isRealPosition(position))
                    trail.emplace_back(start, position, std::min(visit.duration(), secondsPerDay),
                                       clock.offsetSeconds(start));
            }
        };
    });
}

} // namespace

Trails readTrails(const Inputs& inputs, const QString& input, const Clock& clock, const Progress& progress) {
    const Entry& data = *inputs[input];
    const Kind kind = kindFromId(data.info.type);
    Trails trails = kind != Kind::Sessions && Positions(data.records())
                        ? trailsOfPositions(data.records(), kind == Kind::Tracks, clock, progress)
                        : trailsOfVisits(visitsOf(inputs, input, {}, progress), clock, progress);
    if (trails.items.empty())
        throw Error(Tr::tr("No record of \"%1\" has a position. Choose a list of places that gives them (--places).")
                        .arg(data.info.name));
    return trails;
}

Trails coarsened(const Trails& trails, double cellMetres, std::int64_t stepSeconds, const Progress& progress) {
    const CellGrid grid(std::max(cellMetres, 1.0));
    const Instant step = stepSeconds * microsPerSecond;
    const auto keyOf = [](const Sighting& each) { return std::tuple(each.time, each.position.lat, each.position.lon); };
    return buildLists<Sighting>(trails.size(), 16, progress, [&] {
        return [&](std::size_t person, std::vector<Sighting>& kept) {
            std::vector<Sighting> trail(trails[person].begin(), trails[person].end());
            for (Sighting& sighting : trail) {
                if (cellMetres > 0)
                    sighting.position = grid.centreOf(grid.cellAt(sighting.position));
                if (step > 0)
                    sighting = {floorDivide(sighting.wallTime(), step) * step, sighting.position};
            }
            // The order within a step of time would give away what the rounding hides.
            std::ranges::stable_sort(trail, {}, keyOf);
            std::ranges::unique_copy(trail, std::back_inserter(kept), {}, keyOf);
        };
    });
}

std::size_t daysSeen(Trail trail) {
    std::size_t days = 0;
    for (std::size_t index = 0; index < trail.size(); ++index)
        days += index == 0 || trail[index].day() > trail[index - 1].day();
    return days;
}

} // namespace wayglass
