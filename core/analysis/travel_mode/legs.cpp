#include "core/analysis/travel_mode/legs.h"

#include "core/analysis/movement/track_stays.h"
#include "core/model/sorting.h"

#include <set>

namespace wayglass {

namespace {

constexpr Instant longestGapInLeg = 20 * 60 * microsPerSecond;
constexpr Row leastFixesInLeg = 10;
constexpr Instant shortestLeg = 60 * microsPerSecond;
constexpr double fastestWalk = 2.2;

bool isLongEnough(const TravelLeg& leg, const std::vector<Instant>& times) {
    return leg.end - leg.begin >= leastFixesInLeg && times[leg.end - 1] - times[leg.begin] >= shortestLeg;
}

/// A piece that is too short to stand alone, such as a wait at a light, joins the one before.
void cutAtWalks(const TravelLeg& trip, const Table& tracks, std::vector<TravelLeg>& legs) {
    constexpr Instant halfWindow = 20 * microsPerSecond;
    const std::vector<Instant>& times = tracks[logRecords.time];
    const Positions positions(tracks);
    std::vector<TravelLeg> pieces;
    for (Row row = trip.begin, from = row, to = row; row < trip.end; ++row) {
        while (from + 1 < row && times[from + 1] <= times[row] - halfWindow)
            ++from;
        while (to + 1 < trip.end && times[to] < times[row] + halfWindow)
            ++to;
        const bool isSlow = length(LocalPlane(positions[from]).toMetres(positions[to])) * microsPerSecond <=
                            fastestWalk * double(times[to] - times[from]);
        if (const TravelMode mode = isSlow ? TravelMode::Walk : TravelMode::Unknown;
            pieces.empty() || pieces.back().mode != mode)
            pieces.emplace_back(trip.person, row, row, mode);
        ++pieces.back().end;
    }
    const std::size_t first = legs.size();
    for (const TravelLeg& piece : pieces) {
        const bool isWalk = piece.mode == TravelMode::Walk;
        const bool standsAlone =
            isLongEnough(piece, times) &&
            distanceMetres(positions[piece.begin], positions[piece.end - 1]) > (isWalk ? 100 : 250) &&
            (!isWalk || times[piece.end - 1] - times[piece.begin] > 150 * microsPerSecond);
        if (legs.size() == first || (standsAlone && legs.back().mode != piece.mode && isLongEnough(legs.back(), times)))
            legs.push_back(piece);
        legs.back().end = piece.end;
        legs.back().mode = standsAlone ? piece.mode : legs.back().mode;
    }
}

} // namespace

bool follows(const TravelLeg& earlier, const TravelLeg& later, const Table& tracks) {
    const std::vector<Instant>& times = tracks[logRecords.time];
    return earlier.person == later.person && times[later.begin] - times[earlier.end - 1] <= longestGapInLeg;
}

std::vector<TravelLeg> labelledLegs(const Table& tracks, std::int64_t& copies, const Progress& progress) {
    const Column* labels = logRecords.mode.findIn(tracks);
    if (!labels)
        return {};
    const std::vector<TravelMode> modes = travelModesOf(*labels);
    const std::vector<Instant>& times = tracks[logRecords.time];
    const std::vector<std::size_t> offsets = codeOffsets(tracks[logRecords.person]);
    std::vector<TravelLeg> legs =
        buildLists<TravelLeg>(offsets.size() - 2, 1, progress, [&] {
            return [&](std::size_t person, std::vector<TravelLeg>& found) {
                for (auto begin = Row(offsets[person]), end = begin; begin < offsets[person + 1]; begin = end) {
                    const Code label = labels->codes[begin];
                    for (++end; end < offsets[person + 1] && labels->codes[end] == label &&
                                times[end] - times[end - 1] <= longestGapInLeg;)
                        ++end;
                    if (const TravelLeg leg{Code(person), begin, end,
                                            label == noCode ? TravelMode::Unknown : modes[label]};
                        leg.mode != TravelMode::Unknown && isLongEnough(leg, times))
                        found.push_back(leg);
                }
            };
        }).items;
    // Copies may be labelled a little differently, so any of a few fixes gives one away.
    std::set<std::tuple<Instant, double, double>> seen;
    const Positions positions(tracks);
    copies = std::int64_t(std::erase_if(legs, [&](const TravelLeg& leg) {
        bool isCopy = false;
        for (Row row = leg.begin + 1; row < leg.end; ++row)
            if (times[row] / shortestLeg != times[row - 1] / shortestLeg)
                isCopy |= !seen.emplace(times[row], positions[row].lat, positions[row].lon).second;
        return isCopy;
    }));
    return legs;
}

std::vector<TravelLeg> cutIntoLegs(const Entry& tracks, const CleaningSettings& cleaning, const Progress& progress) {
    const Table& records = tracks.records();
    Movement movement{.period = Period(tracks)};
    findStays(records, cleaning, movement, progress.part(0, 0.5));
    const std::vector<Instant>& times = records[logRecords.time];
    const std::vector<std::size_t> offsets = codeOffsets(records[logRecords.person]);
    std::vector<TravelLeg> legs = buildLists<TravelLeg>(offsets.size() - 2, 1, progress.part(0.5, 1), [&] {
                                      return [&](std::size_t person, std::vector<TravelLeg>& found) {
                                          const std::span<const Visit> stays = movement.visits[person];
                                          auto stay = stays.begin();
                                          TravelLeg trip{Code(person), Row(offsets[person]), Row(offsets[person])};
                                          for (Row row = trip.begin; row < offsets[person + 1]; ++row) {
                                              const Second time = movement.period.secondAt(times[row]);
                                              while (stay != stays.end() && stay->end <= time)
                                                  ++stay;
                                              if ((stay != stays.end() && stay->start < time) ||
                                                  (row > trip.begin && times[row] - times[row - 1] > longestGapInLeg)) {
                                                  cutAtWalks(trip, records, found);
                                                  trip.begin = row;
                                              }
                                              trip.end = row + 1;
                                          }
                                          cutAtWalks(trip, records, found);
                                      };
                                  }).items;
    std::erase_if(legs, [&](const TravelLeg& leg) { return !isLongEnough(leg, times); });
    for (TravelLeg& leg : legs)
        leg.mode = TravelMode::Unknown;
    return legs;
}

} // namespace wayglass
