#include "core/analysis/movement/track_stays.h"

#include "core/model/sorting.h"

#include <atomic>
#include <numbers>

namespace wayglass {

namespace {

/// Longer than a night without a fix ends a stay, even if the track resumes on the spot.
constexpr Second longestGapInStay = secondsPerDay * 2 / 3;
/// A longer step is a gap in recording.
constexpr Second longestStep = 600;
/// Two stays at one spot are one if the track is away for no longer.
constexpr Second longestBlip = 300;
constexpr std::size_t mostFixesInSpike = 5;

struct TrackFix {
    LatLon position;
    Second second;
    /// No stay reaches back past it.
    bool startsAnew;
};

/// Flat distances near a latitude, whose scale is worked out again only when the track has moved on.
class Ruler {
public:
    bool isWithin(LatLon from, LatLon to, double metres) {
        if (!(std::abs(from.lat - m_lat) < 0.01))
            std::tie(m_lat, m_shrink) = std::pair(from.lat, std::cos(from.lat * std::numbers::pi / 180));
        const double turn = std::abs(to.lon - from.lon);
        const Point offset{std::min(turn, 360 - turn) * m_shrink, to.lat - from.lat};
        return dot(offset, offset) * (metresPerDegree * metresPerDegree) <= metres * metres;
    }

private:
    double m_lat = notANumber;
    double m_shrink = 1;
};

struct FoundStay {
    Visit visit;
    Stay stay;
};

class StayFinder {
public:
    StayFinder(const Table& records, const Period& period, const CleaningSettings& settings)
        : m_times(records["time"].integers), m_lats(records["lat"].reals), m_lons(records["lon"].reals),
          m_accuracies(records.find("accuracy")), m_resumes(records.find("resumes")), m_period(period),
          m_settings(settings) {}

    /// Returns how many fixes were outliers.
    std::size_t find(std::size_t beginRow, std::size_t endRow, std::vector<FoundStay>& stays) {
        keepPlausible(beginRow, endRow);
        const double radius = m_settings.stayRadiusMetres;
        const auto least = Second(std::ceil(m_settings.stayMinutes * 60));
        std::vector<std::pair<std::size_t, std::size_t>> runs;
        for (std::size_t first = 0, due = 0, breach = 0; first < m_fixes.size(); ++first) {
            const auto isNear = [&](std::size_t other) {
                return !m_fixes[other].startsAnew &&
                       m_ruler.isWithin(m_fixes[first].position, m_fixes[other].position, radius);
            };
            for (due = std::max(due, first);
                 due < m_fixes.size() && m_fixes[due].second < m_fixes[first].second + least;)
                ++due;
            // Two tests rule out nearly every start: the fix that would complete a stay, and the one that broke the
            // last.
            if (due == m_fixes.size() || !isNear(due) || (breach > first && breach < due && !isNear(breach)))
                continue;
            for (breach = first + 1; breach < m_fixes.size() && isNear(breach);)
                ++breach;
            if (breach <= due)
                continue;
            if (!runs.empty() && isBlip(runs.back().second, first, breach, stays.back().stay.position)) {
                runs.back().second = breach;
                stays.back() = describe(runs.back().first, breach);
            } else {
                runs.emplace_back(first, breach);
                stays.push_back(describe(first, breach));
            }
            first = breach - 1;
        }
        return endRow - beginRow - m_fixes.size();
    }

private:
    /// Leaves out vague fixes, and short excursions at an impossible speed. A flight never comes back, so it is kept.
    void keepPlausible(std::size_t beginRow, std::size_t endRow) {
        const auto fixAt = [&](std::size_t row) {
            return TrackFix{{m_lats[row], m_lons[row]}, m_period.secondAt(m_times[row]), false};
        };
        const double fastest = m_settings.fastestKmh / 3.6;
        const auto isReachable = [&](const TrackFix& fix) {
            return m_ruler.isWithin(m_fixes.back().position, fix.position,
                                    fastest * (fix.second - m_fixes.back().second + 1));
        };
        m_fixes.clear();
        m_fixes.reserve(endRow - beginRow);
        bool isCut = false;
        for (std::size_t row = beginRow; row < endRow; ++row) {
            TrackFix fix = fixAt(row);
            isCut |= m_resumes && m_resumes->integers[row] == 1;
            bool isOutlier = m_accuracies && m_accuracies->reals[row] > std::max(m_settings.stayRadiusMetres, 100.0);
            if (!isOutlier && !m_fixes.empty() && !isReachable(fix))
                for (std::size_t next = row + 1; next < std::min(endRow, row + 1 + mostFixesInSpike); ++next)
                    isOutlier |= isReachable(fixAt(next));
            if (isOutlier)
                continue;
            fix.startsAnew =
                std::exchange(isCut, false) || m_fixes.empty() || fix.second - m_fixes.back().second > longestGapInStay;
            m_fixes.push_back(fix);
        }
    }

    bool isBlip(std::size_t earlierEnd, std::size_t first, std::size_t end, LatLon earlier) {
        return m_fixes[first].second - m_fixes[earlierEnd - 1].second <= longestBlip &&
               std::none_of(&m_fixes[earlierEnd], &m_fixes[first] + 1, std::mem_fn(&TrackFix::startsAnew)) &&
               m_ruler.isWithin(earlier, describe(first, end).stay.position, m_settings.stayRadiusMetres / 2);
    }

    /// Fixes count by the time they stand for, so that the walk up to a door does not outweigh the hours behind it.
    FoundStay describe(std::size_t first, std::size_t end) const {
        FoundStay found{{m_fixes[first].second, m_fixes[end - 1].second}};
        MeanPosition mean;
        for (std::size_t index = first + 1; index < end; ++index) {
            const Second step = m_fixes[index].second - m_fixes[index - 1].second;
            found.stay.unseen += step > longestStep ? step : 0;
            mean.add(m_fixes[index - 1].position, step);
            mean.add(m_fixes[index].position, step);
        }
        found.stay.position = mean.value();
        found.stay.nextSeen = end < m_fixes.size() ? m_fixes[end].second : -1;
        return found;
    }

    const std::vector<Instant>& m_times;
    const std::vector<double>& m_lats;
    const std::vector<double>& m_lons;
    const Column* m_accuracies;
    const Column* m_resumes;
    const Period& m_period;
    const CleaningSettings& m_settings;
    Ruler m_ruler;
    std::vector<TrackFix> m_fixes;
};

} // namespace

void findStays(const Table& records, const CleaningSettings& settings, Movement& movement, const Progress& progress) {
    const std::vector<std::size_t> offsets = codeOffsets(records["person"]);
    const std::size_t people = offsets.size() - 2;
    std::atomic<std::size_t> outliers = 0;
    const Ragged<FoundStay> found = buildLists<FoundStay>(people, people / (8 * threadCount()) + 1, progress, [&] {
        return [&, finder = StayFinder(records, movement.period, settings)](std::size_t person,
                                                                            std::vector<FoundStay>& stays) mutable {
            progress.check();
            outliers += finder.find(offsets[person], offsets[person + 1], stays);
        };
    });
    movement.outliers = std::int64_t(outliers);
    movement.visits.offsets = found.offsets;
    for (const FoundStay& each : found.items) {
        movement.visits.items.push_back(each.visit);
        movement.stays.push_back(each.stay);
    }
}

} // namespace wayglass
