#include "core/views/signal/signal_numbers.h"

#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/views/signal/shown_recording.h"

namespace wayglass {

namespace {

/// The samples are floats, whose further digits are noise.
double roundedReading(double value) {
    return rounded(value, 1e5);
}

} // namespace

std::vector<Table> signalNumbers(const ViewInput& input) {
    const ShownRecording shown(input);
    const PersonSignal& signal = *shown.signal;
    const Clock clock(shown.owner.data.zone);
    const std::optional<TimeSpan>& frame = shown.owner.frame;
    const Selection wanted = frame ? Selection{.from = frame->first, .to = frame->second} : input.focus.selection();
    std::vector<std::size_t> samples;
    std::vector<Instant> times;
    for (std::size_t sample = 0; sample < signal.filtered.positions.size(); ++sample) {
        const Instant time = signal.timeAt(signal.filtered.positions[sample]);
        if (!wanted.covers(time, clock))
            continue;
        samples.push_back(sample);
        times.push_back(time);
    }
    const auto band = [&](const TextField& field, const std::vector<UserLabel>& labels) {
        const auto activityAt = [&](Instant time) {
            const UserLabel* label = labelAt(labels, time);
            return label ? Code(shown.activities.indexOf(label->activity)) : noCode;
        };
        return field.from(times, activityAt, shown.activities);
    };
    const auto& schema = signalSamples;
    const auto readings = [&](std::size_t axis) {
        const std::span<const float> values = signal.filtered.axes[axis].values();
        return schema.axes[axis].from(samples, [&](std::size_t sample) { return roundedReading(values[sample]); });
    };
    Table table = schema.make(schema.person.from(samples, [](std::size_t) { return 0; }, {shown.owner.person}),
                              schema.time.from(times), band(schema.labelled, shown.labelled),
                              band(schema.predicted, shown.predicted), readings(0), readings(1), readings(2));
    for (std::size_t axis = 3; axis < signal.conditioning.sensors.axisCount(); ++axis)
        table.add(readings(axis));
    std::vector<Table> tables;
    tables.push_back(std::move(table));
    return tables;
}

std::vector<Table> spectrumNumbers(const ViewInput& input) {
    const ShownRecording shown(input);
    const PersonSignal& signal = *shown.signal;
    const auto [first, end] = shown.windowWithin(shown.owner.stretch ? shown.owner.stretch : shown.selectedTime);
    const std::size_t samples = (end - first) / 2 * 2;
    if (samples < 4)
        throw Error(Tr::tr("This recording is too short for a spectrum."));
    const Instant start = signal.timeAt(signal.filtered.positions[first]);
    const std::vector<Code> bins = indicesBelow(samples / 2);
    const auto& schema = windowAmplitudes;
    const auto amplitudes = [&](std::size_t axis) {
        return schema.axes[axis].from(amplitudeSpectrum(signal.filtered.axes[axis].values().subspan(first, samples)),
                                      roundedReading);
    };
    return {schema.make(
        schema.person.from(bins, [](Code) { return 0; }, {shown.owner.person}),
        schema.start.from(bins, [&](Code) { return start; }),
        schema.hertz.from(bins, [&](Code bin) { return (bin + 1) * signal.conditioning.rateHertz / double(samples); }),
        amplitudes(0), amplitudes(1), amplitudes(2))};
}

} // namespace wayglass
