#include "core/analysis/activity/person_signal.h"
#include "core/analysis/motion/motion_schema.h"

namespace wayglass {

namespace {

constexpr std::size_t envelopeFan = 16;

double secondsBetween(Instant from, Instant to) {
    return double(to - from) / microsPerSecond;
}

std::vector<PersonSignal::Piece> layOutPieces(std::span<const Take> takes, std::span<const Instant> times) {
    std::vector<PersonSignal::Piece> pieces;
    double recorded = 0;
    for (const Take& take : takes) {
        pieces.emplace_back(times[take.begin], times[take.end - 1]);
        recorded += secondsBetween(pieces.back().start, pieces.back().end);
    }
    const double pause = std::max(1.5, 0.04 * recorded / double(takes.size()));
    for (double next = 0; PersonSignal::Piece & piece : pieces) {
        piece.from = next;
        piece.to = next + secondsBetween(piece.start, piece.end);
        next = piece.to + pause;
    }
    return pieces;
}

} // namespace

Envelope::Envelope(std::vector<float> values) : m_values(std::move(values)) {
    for (std::size_t size = m_values.size() / envelopeFan; size > 0; size /= envelopeFan) {
        std::vector<ValueRange> level(size);
        for (std::size_t block = 0; block < size; ++block) {
            ValueRange found;
            for (std::size_t part = block * envelopeFan; part < (block + 1) * envelopeFan; ++part)
                found.add(m_levels.empty() ? ValueRange{m_values[part], m_values[part]} : m_levels.back()[part]);
            level[block] = found;
        }
        m_levels.push_back(std::move(level));
    }
}

ValueRange Envelope::range(std::size_t begin, std::size_t end) const {
    ValueRange found;
    for (std::size_t level = 0; begin < end; ++level, begin /= envelopeFan, end /= envelopeFan) {
        const auto add = [&](std::size_t part) {
            found.add(level == 0 ? ValueRange{m_values[part], m_values[part]} : m_levels[level - 1][part]);
        };
        while (begin < end && begin % envelopeFan != 0)
            add(begin++);
        while (begin < end && end % envelopeFan != 0)
            add(--end);
    }
    return found;
}

PersonSignal::PersonSignal(const Table& records, Code person, int rateHertz, double noiseRatio,
                           const Progress& progress) {
    const MotionSurvey survey = surveyMotion(records, progress, person);
    const std::vector<Take>& takes = survey.takes;
    const std::vector<Instant>& times = records[motionRecords.time];
    conditioning = {workingRate(rateHertz, survey), noiseRatio, {survey.sensors.hasRotation, true}};
    hasGravity = survey.sensors.hasGravity;
    pieces = layOutPieces(takes, times);
    labels = labelledEpisodes(records, takes);
    if (const Column* column = motionRecords.activity.findIn(records))
        activities = column->labels;
    std::vector<Recording> recordings(takes.size());
    forEachIndex(takes.size(), 1, progress,
                 [&](std::size_t take) { recordings[take] = condition(records, takes[take], conditioning); });
    for (std::size_t take = 0; take < takes.size(); ++take) {
        for (Row row = takes[take].begin; row < takes[take].end; ++row)
            raw.positions.push_back(pieces[take].from + secondsBetween(pieces[take].start, times[row]));
        for (std::size_t sample = 0; sample < recordings[take].size(); ++sample)
            filtered.positions.push_back(pieces[take].from + double(sample) / conditioning.rateHertz);
    }
    forEachIndex(conditioning.sensors.axisCount(), 1, progress, [&](std::size_t axis) {
        const std::vector<double>& readings = records[motionAxes[axis]].reals;
        std::vector<float> read;
        std::vector<float> smooth;
        read.reserve(raw.positions.size());
        smooth.reserve(filtered.positions.size());
        for (std::size_t take = 0; take < takes.size(); ++take) {
            for (Row row = takes[take].begin; row < takes[take].end; ++row) {
                const double reading = readings[row] * takes[take].scaleOf(axis);
                read.push_back(std::abs(reading) < largestReading ? float(reading) : NAN);
            }
            const std::vector<float> own = std::move(recordings[take].axes[axis]);
            smooth.insert(smooth.end(), own.begin(), own.end());
        }
        raw.axes[axis] = Envelope(std::move(read));
        filtered.axes[axis] = Envelope(std::move(smooth));
    });
}

double PersonSignal::positionOf(Instant time) const {
    const Piece& piece =
        *std::prev(std::ranges::upper_bound(pieces.begin() + 1, pieces.end(), time, {}, &Piece::start));
    return piece.from + secondsBetween(piece.start, std::clamp(time, piece.start, piece.end));
}

const PersonSignal::Piece& PersonSignal::pieceAt(double position) const {
    return *std::prev(std::ranges::upper_bound(pieces.begin() + 1, pieces.end(), position, {}, &Piece::from));
}

Instant PersonSignal::timeAt(double position) const {
    const Piece& piece = pieceAt(position);
    return piece.start + std::llround((std::clamp(position, piece.from, piece.to) - piece.from) * microsPerSecond);
}

std::pair<std::size_t, std::size_t> PersonSignal::windowAt(double position, std::size_t samples) const {
    const Piece& piece = pieceAt(position);
    const std::size_t first = filtered.sampleAt(piece.from);
    const std::size_t end = filtered.sampleAt(piece.to + 0.01);
    const std::size_t length = std::min(samples, end - first);
    const std::size_t begin =
        std::clamp(filtered.sampleAt(position - double(length) / 2 / conditioning.rateHertz), first, end - length);
    return {begin, begin + length};
}

} // namespace wayglass
