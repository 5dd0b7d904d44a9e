#include "core/analysis/travel_mode/leg_features.h"

#include <numbers>

namespace wayglass {

namespace {

/// Fixes are thinned to this pace, so that a recorder's rate does not show in the features.
constexpr Instant leastStep = 4 * microsPerSecond;
constexpr double standingSpeed = 0.6;
constexpr double cellsPerDegree = 2000;
/// How many of a leg's first features its neighbours see.
constexpr std::size_t sharedFeatures = 5;

struct Step {
    double seconds;
    double speed;
    double heading;
};

std::uint64_t cellOf(LatLon position, bool isHalt) {
    return std::uint64_t((position.lat + 90) * cellsPerDegree) << 32 |
           std::uint64_t((position.lon + 180) * cellsPerDegree) << 1 | (isHalt ? 1 : 0);
}

void addQuantiles(std::vector<double> values, std::initializer_list<double> shares, std::vector<float>& row) {
    std::ranges::sort(values);
    for (const double share : shares)
        row.push_back(values.empty() ? float(notANumber)
                                     : float(values[std::size_t(share * double(values.size() - 1))]));
}

void addMotion(const std::vector<Step>& steps, double straightMetres, double& metres, std::vector<float>& row) {
    constexpr std::array speedLimits{standingSpeed, 2.0, 4.0, 6.5, 10.0, 15.0, 22.0};
    std::array<double, speedLimits.size() + 1> secondsAtSpeed{};
    std::vector<double> speeds, moving, changes, turns, runs, halts;
    double seconds = 0;
    double unseenMetres = 0;
    double longestStep = 0;
    double spell = 0;
    for (const Step* before = nullptr; const Step& step : steps) {
        seconds += step.seconds;
        metres += step.speed * step.seconds;
        unseenMetres += step.seconds > 30 ? step.speed * step.seconds : 0;
        longestStep = std::max(longestStep, step.speed * step.seconds);
        secondsAtSpeed[std::ranges::upper_bound(speedLimits, step.speed) - speedLimits.begin()] += step.seconds;
        speeds.push_back(step.speed);
        const bool isMoving = step.speed > 1.5;
        if (isMoving)
            moving.push_back(step.speed);
        if (before) {
            changes.push_back(2 * (step.speed - before->speed) / (step.seconds + before->seconds));
            if (std::min(step.speed, before->speed) > standingSpeed)
                turns.push_back(std::abs(std::remainder(step.heading - before->heading, 2 * std::numbers::pi)));
            if (isMoving != (before->speed > 1.5))
                (isMoving ? halts : runs).push_back(std::exchange(spell, 0));
        }
        spell += isMoving ? step.speed * step.seconds : step.seconds;
        before = &step;
    }
    const double kilometres = std::max(metres, 1.0) / 1000;
    row.insert(row.end(), {float(metres / seconds), float(metres), float(seconds)});
    addQuantiles(speeds, {0.9, 0.5, 0.05, 0.25, 0.75, 0.98}, row);
    addQuantiles(moving, {0.2, 0.5, 0.85}, row);
    addQuantiles(changes, {0.02, 0.1, 0.25, 0.75, 0.9, 0.98}, row);
    addQuantiles(turns, {0.25, 0.5, 0.75, 0.95}, row);
    addQuantiles(runs, {0.5, 0.9}, row);
    addQuantiles(halts, {0.5, 0.9}, row);
    for (const double part : secondsAtSpeed)
        row.push_back(float(part / seconds));
    row.insert(row.end(),
               {float(straightMetres / seconds), float(straightMetres / 1000 / kilometres),
                float(double(halts.size()) / kilometres), float(unseenMetres / 1000 / kilometres), float(longestStep),
                float(double(std::ranges::count_if(turns, [](double turn) { return turn > 0.35; })) / kilometres),
                float(double(std::ranges::count_if(changes, [](double change) { return std::abs(change) > 0.5; })) /
                      kilometres)});
}

} // namespace

LegTraits describeLegs(const std::vector<TravelLeg>& legs, const Table& tracks, const Progress& progress) {
    const std::vector<Instant>& times = tracks[logRecords.time];
    const std::vector<Code>& people = tracks[logRecords.person].codes;
    const Positions positions(tracks);
    LegTraits traits{.metres = std::vector<double>(legs.size())};
    std::vector<std::vector<float>> rows(legs.size());
    traits.cells = buildLists<std::uint64_t>(legs.size(), 64, progress, [&] {
        return [&](std::size_t index, std::vector<std::uint64_t>& allCells) {
            const TravelLeg& leg = legs[index];
            std::vector<std::uint64_t> cells{cellOf(positions[leg.begin], true), cellOf(positions[leg.end - 1], true)};
            std::vector<Step> steps;
            for (Row from = leg.begin, row = from + 1; row < leg.end; ++row) {
                if (times[row] - times[from] < leastStep)
                    continue;
                const Point way = LocalPlane(positions[from]).toMetres(positions[row]);
                const double seconds = double(times[row] - times[std::exchange(from, row)]) / microsPerSecond;
                steps.emplace_back(seconds, std::min(length(way) / seconds, 100.0), std::atan2(way.y, way.x));
                cells.push_back(cellOf(positions[row], steps.back().speed < standingSpeed));
            }
            addMotion(steps, distanceMetres(positions[leg.begin], positions[leg.end - 1]), traits.metres[index],
                      rows[index]);
            // Underground, most of a ride may lie between the leg's last fix and the next.
            for (const Row edge : {leg.begin, leg.end}) {
                const bool hasStep = edge > 0 && edge < times.size() && people[edge] == people[edge - 1];
                rows[index].push_back(
                    float(hasStep ? distanceMetres(positions[edge - 1], positions[edge]) : notANumber));
                rows[index].push_back(
                    float(hasStep ? double(times[edge] - times[edge - 1]) / microsPerSecond : notANumber));
            }
            sortUnique(cells);
            allCells.insert(allCells.end(), cells.begin(), cells.end());
        };
    });
    std::vector<float>& values = traits.motion.values;
    for (std::size_t index = 0; index < legs.size(); ++index) {
        values.insert(values.end(), rows[index].begin(), rows[index].end());
        for (const int side : {-1, 1}) {
            // The leg itself, its neighbour, and the one beyond, which often is the same vehicle after a walk.
            bool isJoined = true;
            for (std::size_t near = index, other = index + side, depth = 0; depth < 2;
                 ++depth, near = other, other += side) {
                isJoined = isJoined && other < legs.size() &&
                           follows(legs[std::min(near, other)], legs[std::max(near, other)], tracks);
                for (std::size_t feature = 0; feature < sharedFeatures; ++feature)
                    values.push_back(isJoined ? rows[other][feature] : float(notANumber));
            }
        }
        traits.motion.width = values.size() / (index + 1);
    }
    return traits;
}

ModeMap::ModeMap(const std::vector<TravelLeg>& legs, const LegTraits& traits,
                 const std::function<bool(const TravelLeg&)>& isLearnt) {
    for (std::size_t leg = 0; leg < legs.size(); ++leg)
        for (const std::uint64_t cell : isLearnt(legs[leg]) ? traits.cells[leg] : std::span<const std::uint64_t>())
            m_uses.emplace_back(cell, legs[leg].person, legs[leg].mode);
    sortUnique(m_uses);
}

void ModeMap::appendRow(const LegTraits& traits, std::size_t leg, Code person, Features& features) const {
    // For passing and for halting: each mode's mean share of a cell's users, and the share of cells that it has seen.
    std::array<std::array<float, 2 * travelModeCount>, 2> sums{};
    std::array<float, 2> known{};
    auto use = m_uses.begin();
    for (const std::uint64_t cell : traits.cells[leg]) {
        std::array<float, travelModeCount> users{};
        for (use = std::lower_bound(use, m_uses.end(), std::tuple(cell, Code{0}, TravelMode::Walk));
             use != m_uses.end() && std::get<0>(*use) == cell; ++use)
            users[int(std::get<2>(*use))] += std::get<1>(*use) != person ? 1 : 0;
        const float all = std::reduce(users.begin(), users.end());
        known[cell & 1] += all > 0 ? 1 : 0;
        for (int mode = 0; all > 0 && mode < travelModeCount; ++mode) {
            sums[cell & 1][mode] += users[mode] / all;
            sums[cell & 1][travelModeCount + mode] += users[mode] > 0 ? 1 : 0;
        }
    }
    const std::span motion = std::span(traits.motion.values).subspan(leg * traits.motion.width, traits.motion.width);
    features.values.insert(features.values.end(), motion.begin(), motion.end());
    for (const int isHalt : {0, 1})
        for (const float sum : sums[isHalt])
            features.values.push_back(known[isHalt] > 0 ? sum / known[isHalt] : float(notANumber));
    features.values.push_back((known[0] + known[1]) / float(traits.cells[leg].size()));
    features.width = motion.size() + 4 * travelModeCount + 1;
}

} // namespace wayglass
