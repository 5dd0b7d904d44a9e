#include "core/analysis/motion/recordings.h"

#include "core/analysis/motion/motion_schema.h"
#include "core/base/ragged.h"

#include <cmath>

namespace wayglass {

namespace {

constexpr Instant longestPause = microsPerSecond;
/// Gyroscopes end at 2,000 degrees a second.
constexpr double fastestRadiansPerSecond = 35;

std::vector<Take> findTakes(const Table& records, Code only) {
    const std::vector<Code>& people = records[motionRecords.person].codes;
    const std::vector<Instant>& times = records[motionRecords.time];
    std::vector<Take> takes;
    for (Row row = 0; row < people.size(); ++row) {
        if (people[row] == noCode || (only != noCode && people[row] != only))
            continue;
        if (takes.empty() || takes.back().person != people[row] || takes.back().end != row ||
            times[row] < times[row - 1] || times[row] - times[row - 1] > longestPause)
            takes.emplace_back(people[row], row);
        takes.back().end = row + 1;
    }
    return takes;
}

/// Movement averages out over a second or two, and leaves gravity.
double steadyAcceleration(const Table& records, std::span<const Take> takes) {
    const std::vector<Instant>& times = records[motionRecords.time];
    const std::array axes{records["ax"].reals.data(), records["ay"].reals.data(), records["az"].reals.data()};
    std::vector<double> lengths;
    for (const Take& take : takes) {
        for (Row row = take.begin; row < take.end;) {
            const Row first = row;
            std::array<double, 3> sum{};
            for (; row < take.end && times[row] - times[first] < 2 * microsPerSecond; ++row)
                for (int axis = 0; axis < 3; ++axis)
                    sum[axis] += axes[axis][row];
            if (const double length = std::hypot(sum[0], sum[1], sum[2]) / (row - first); std::isfinite(length))
                lengths.push_back(length);
        }
    }
    return median(std::move(lengths));
}

/// Sets the scales of one person's takes.
Sensors recogniseUnits(const Table& records, std::span<Take> takes) {
    Sensors sensors{false, false};
    double accelerationScale = 1;
    const double steady = steadyAcceleration(records, takes);
    for (const double scale : {1.0, gravityMetresPerSecond2, gravityMetresPerSecond2 / 1000})
        if (std::abs(steady * scale / gravityMetresPerSecond2 - 1) < (scale == 1 ? 0.4 : 0.12)) {
            sensors.hasGravity = true;
            accelerationScale = scale;
        }
    std::size_t rows = 0;
    std::size_t known = 0;
    std::size_t tooFast = 0;
    for (const char* axis : std::span(motionAxes).last(3)) {
        const Column* speeds = records.find(axis);
        for (const Take& take : takes) {
            rows += take.end - take.begin;
            for (Row row = take.begin; speeds && row < take.end; ++row) {
                known += std::size_t(!std::isnan(speeds->reals[row]));
                tooFast += std::size_t(std::abs(speeds->reals[row]) > fastestRadiansPerSecond);
            }
        }
    }
    sensors.hasRotation = 4 * known > 3 * rows;
    for (Take& take : takes) {
        take.accelerationScale = accelerationScale;
        take.rotationScale = 1000 * tooFast > rows ? std::numbers::pi / 180 : 1;
    }
    return sensors;
}

/// The readings that an even sample is made of: a mean of `count`, or else a blend of two.
struct Tap {
    Row first = 0;
    Row count = 0;
    float blend = 0;
};

/// A much faster source is averaged over each period, so that its high frequencies do not fold down.
std::vector<Tap> tapsAt(std::span<const Instant> times, double rateHertz) {
    const double period = microsPerSecond / rateHertz;
    const auto length = double(times.back() - times.front());
    const auto since = [&](std::size_t row) { return double(times[row] - times.front()); };
    const bool averages = double(times.size() - 1) * period > 2.5 * length;
    std::vector<Tap> taps(std::size_t(length / period + 1e-3) + 1);
    Row before = 0;
    for (std::size_t sample = 0; sample < taps.size(); ++sample) {
        const double time = double(sample) * period;
        while (before + 1 < times.size() && since(before + 1) <= time)
            ++before;
        Row first = before + 1;
        Row end = before + 1;
        while (averages && first > 0 && since(first - 1) >= time - period / 2)
            --first;
        while (averages && end < times.size() && since(end) <= time + period / 2)
            ++end;
        if (end - first > 2 || before + 1 == times.size())
            taps[sample] = {std::min(first, before), end - std::min(first, before)};
        else
            taps[sample] = {before, 0, float((time - since(before)) / (since(before + 1) - since(before)))};
    }
    return taps;
}

/// A missing reading repeats the sample before it.
std::vector<float> resample(const double* readings, double scale, std::span<const Tap> taps) {
    std::vector<float> samples(taps.size());
    double latest = 0;
    for (std::size_t sample = 0; sample < taps.size(); ++sample) {
        const auto [first, count, blend] = taps[sample];
        const double* near = readings + first;
        const double value = scale * (count > 0 ? std::accumulate(near, near + count, 0.0) / count
                                                : near[0] + blend * (near[1] - near[0]));
        latest = std::abs(value) < largestReading ? value : latest;
        samples[sample] = float(latest);
    }
    return samples;
}

void subtractRunningMean(std::span<float> signal, std::size_t reach) {
    std::vector<double> sums(signal.size() + 1);
    std::inclusive_scan(signal.begin(), signal.end(), sums.begin() + 1, std::plus(), 0.0);
    for (std::size_t sample = 0; sample < signal.size(); ++sample) {
        const std::size_t first = sample - std::min(sample, reach);
        const std::size_t end = std::min(sample + reach + 1, signal.size());
        signal[sample] -= float((sums[end] - sums[first]) / double(end - first));
    }
}

} // namespace

MotionSurvey surveyMotion(const Table& records, const Progress& progress, Code only) {
    MotionSurvey survey{findTakes(records, only)};
    const std::vector<Instant>& times = records[motionRecords.time];
    std::vector<double> rates;
    for (auto first = survey.takes.begin(); first != survey.takes.end();) {
        progress.check();
        const auto end =
            std::find_if(first, survey.takes.end(), [&](const Take& take) { return take.person != first->person; });
        survey.sensors = survey.sensors.sharedWith(recogniseUnits(records, {first, end}));
        survey.hasOtherUnits |= first->accelerationScale != 1 || first->rotationScale != 1;
        first = end;
    }
    // Over many steps, because phones deliver samples in bursts.
    constexpr Row steps = 64;
    for (const Take& take : survey.takes)
        for (Row row = take.begin; row + 1 < take.end; row += steps)
            if (const Row last = std::min(row + steps, take.end - 1); times[last] > times[row])
                rates.push_back(double(last - row) * microsPerSecond / double(times[last] - times[row]));
    survey.rateHertz = median(std::move(rates));
    return survey;
}

double workingRate(int wantedHertz, const MotionSurvey& survey) {
    return wantedHertz > 0 ? wantedHertz : std::clamp(std::round(survey.rateHertz), 1.0, 50.0);
}

Recording condition(const Table& records, const Take& take, const Conditioning& conditioning) {
    const std::span times = std::span(records[motionRecords.time]).subspan(take.begin, take.end - take.begin);
    const std::vector<Tap> taps = tapsAt(times, conditioning.rateHertz);
    Recording recording{take.person, times.front(), times.back()};
    for (std::size_t axis = 0; axis < conditioning.sensors.axisCount(); ++axis) {
        std::vector<float>& signal = recording.axes[axis];
        signal = resample(&records[motionAxes[axis]].reals[take.begin], take.scaleOf(axis), taps);
        if (axis < 3 && !conditioning.sensors.hasGravity)
            subtractRunningMean(signal, std::size_t(conditioning.rateHertz));
        kalmanFilter(signal, conditioning.noiseRatio);
    }
    return recording;
}

void kalmanFilter(std::span<float> signal, double noiseRatio) {
    double variance = noiseRatio;
    double gain = 0;
    bool isSteady = false;
    for (std::size_t sample = 1; sample < signal.size(); ++sample) {
        // The gain does not depend on the signal, and soon stops changing.
        if (!isSteady) {
            const double earlier = std::exchange(gain, (variance + 1) / (variance + 1 + noiseRatio));
            variance = (1 - gain) * (variance + 1);
            isSteady = std::abs(gain - earlier) < 1e-12;
        }
        const float level = signal[sample - 1] + float(gain) * (signal[sample] - signal[sample - 1]);
        // A level that decays to zero would crawl through subnormal numbers.
        signal[sample] = std::abs(level) < 1e-20F ? 0 : level;
    }
}

} // namespace wayglass
