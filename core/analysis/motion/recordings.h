#pragma once

#include "core/base/progress.h"
#include "core/model/table.h"

#include <array>

namespace wayglass {

inline constexpr double gravityMetresPerSecond2 = 9.80665;
/// Far beyond any sensor; a larger reading counts as missing.
inline constexpr double largestReading = 1e4;
/// The columns of motion records: acceleration, then rotation.
inline constexpr std::array motionAxes{"ax", "ay", "az", "gx", "gy", "gz"};

struct Sensors {
    bool hasRotation = true;
    bool hasGravity = true;

    Sensors sharedWith(Sensors other) const {
        return {hasRotation && other.hasRotation, hasGravity && other.hasGravity};
    }

    std::size_t axisCount() const { return hasRotation ? 6 : 3; }
};

/// Rows of one person, with no pause of more than a second.
struct Take {
    Code person = 0;
    Row begin = 0;
    Row end = 0;
    /// From the records' units to m/s² and rad/s.
    double accelerationScale = 1;
    double rotationScale = 1;

    double scaleOf(std::size_t axis) const { return axis < 3 ? accelerationScale : rotationScale; }
};

/// What motion records turn out to hold. Units are told from the values, person by person.
struct MotionSurvey {
    std::vector<Take> takes;
    /// Those that everybody has.
    Sensors sensors;
    /// The usual one; zero if no take has two samples.
    double rateHertz = 0;
    bool hasOtherUnits = false;
};

/// With `only`, of that person alone.
MotionSurvey surveyMotion(const Table& records, const Progress& progress, Code only = noCode);

/// How takes are turned into the signal that is classified.
struct Conditioning {
    double rateHertz = 50;
    double noiseRatio = 0;
    Sensors sensors;
};

/// A take at an even rate, in m/s² and rad/s.
struct Recording {
    Code person = 0;
    Instant start = 0;
    Instant end = 0;
    /// Those of rotation are empty without a gyroscope.
    std::array<std::vector<float>, 6> axes;

    std::size_t size() const { return axes[0].size(); }
};

/// The rate that is wanted, or for zero what suits the survey.
double workingRate(int wantedHertz, const MotionSurvey& survey);

/// Resamples, takes gravity out if the sensors are to lack it, and filters.
Recording condition(const Table& records, const Take& take, const Conditioning& conditioning);

/// Kalman's filter for a level that walks at random, where `noiseRatio` is R / Q.
void kalmanFilter(std::span<float> signal, double noiseRatio);

} // namespace wayglass
