#pragma once

#include "core/analysis/activity/windows.h"

#include <cmath>

namespace wayglass {

struct ValueRange {
    float low = INFINITY;
    float high = -INFINITY;

    bool isEmpty() const { return !(low <= high); }

    /// NaN changes nothing.
    void add(ValueRange other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
};

/// Values with a pyramid of their extremes, so that any stretch is summed up in about a hundred steps.
class Envelope {
public:
    explicit Envelope(std::vector<float> values = {});

    std::span<const float> values() const { return m_values; }

    ValueRange range(std::size_t begin, std::size_t end) const;

private:
    std::vector<float> m_values;
    std::vector<std::vector<ValueRange>> m_levels;
};

/// Samples of up to six axes, in m/s² and rad/s.
struct SignalTrace {
    /// The first sample at or after a position.
    std::size_t sampleAt(double position) const {
        return std::ranges::lower_bound(positions, position) - positions.begin();
    }

    std::vector<double> positions;
    std::array<Envelope, 6> axes;
};

/// One person's recordings along an axis of seconds, on which every pause takes the same short space.
struct PersonSignal {
    struct Piece {
        Instant start = 0;
        Instant end = 0;
        double from = 0;
        double to = 0;
    };

    /// A rate of zero takes that of the recordings. The person must have records.
    PersonSignal(const Table& records, Code person, int rateHertz, double noiseRatio, const Progress& progress);

    /// Times within a pause, or beyond the recordings, fall on the end of a piece.
    double positionOf(Instant time) const;
    /// The last that starts at or before a position, or else the first.
    const Piece& pieceAt(double position) const;
    Instant timeAt(double position) const;
    /// The filtered samples of a window around a position, moved or cut to fit within its piece.
    std::pair<std::size_t, std::size_t> windowAt(double position, std::size_t samples) const;

    Conditioning conditioning;
    /// Whether the accelerometer feels gravity.
    bool hasGravity = true;
    std::vector<Piece> pieces;
    SignalTrace raw;
    SignalTrace filtered;
    /// As they were imported.
    std::vector<Episode> labels;
    QStringList activities;
};

} // namespace wayglass
