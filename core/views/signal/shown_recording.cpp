#include "core/views/signal/shown_recording.h"

#include "core/analysis/activity/activity_schema.h"

namespace wayglass {

namespace {

std::vector<UserLabel> predictionsAbout(const Table& table, const QString& person) {
    const Column& people = table[anyEpisodes.person];
    const Column& activities = table[anyEpisodes.activity];
    const std::vector<Instant>& starts = table[anyEpisodes.start];
    const std::vector<Instant>& ends = table[anyEpisodes.end];
    const Code code = people.codeOf(person);
    std::vector<UserLabel> found;
    for (Row row = 0; row < people.size(); ++row) {
        if (people.codes[row] != code)
            continue;
        if (found.empty() || found.back().end != starts[row] || found.back().activity != activities.label(row))
            found.emplace_back(starts[row], 0, activities.label(row));
        found.back().end = ends[row];
    }
    std::ranges::sort(found, {}, &UserLabel::start);
    return found;
}

std::shared_ptr<const PersonSignal> signalOf(const ViewInput& input, const RecordingOwner& owner) {
    const EntryInfo& entry = input.entry.info;
    const ActivitySettings defaults;
    const int rate = entry.isResult ? int(entry[activitySchema.rateHertz]) : defaults.rateHertz;
    const double noise = entry.isResult ? entry[activitySchema.noiseRatio] : defaults.noiseRatio;
    const auto filter = [&] {
        const EntryPtr data = input.library.load(owner.data);
        const Code person = data->records()[motionRecords.person].codeOf(owner.person);
        // Not cancellable, because the next request is most often for the same person.
        return std::make_shared<PersonSignal>(data->records(), person, rate, noise, Progress());
    };
    const QByteArray variant = QString("%1 %2 ").arg(rate).arg(noise).append(owner.person).toUtf8();
    return input.library.derived<PersonSignal>(owner.data, "signal", filter, variant);
}

std::optional<TimeSpan> selectedTimeOf(const PersonSignal& signal, const Selection& selection, const Clock& clock) {
    if (!selection.hasPeriod() && selection.coversWholeWeek())
        return std::nullopt;
    constexpr Instant hour = secondsPerHour * microsPerSecond;
    std::optional<TimeSpan> found;
    for (const PersonSignal::Piece& piece : signal.pieces) {
        const Instant end = std::min(piece.end, selection.to);
        for (Instant time = std::max(piece.start, selection.from); time < end;) {
            const Instant wallTime = clock.toWallTime(time);
            const Instant next = std::min(end, time + (floorDivide(wallTime, hour) + 1) * hour - wallTime);
            if (selection.coversWallTime(wallTime))
                found = TimeSpan(found ? found->first : time, next);
            time = next;
        }
    }
    return found;
}

} // namespace

ShownRecording::ShownRecording(const ViewInput& input)
    : owner(input.library, input.entry.info, input.focus), signal(signalOf(input, owner)),
      selectedTime(selectedTimeOf(*signal, input.focus, Clock(owner.data.zone))) {
    const Entry& entry = input.entry;
    for (const Episode& episode : signal->labels)
        labelled.emplace_back(episode.start, episode.end, signal->activities[episode.activity]);
    const std::vector<UserLabel> own = ActivityLabels(input.library.project()).of(owner.person);
    for (const UserLabel& label : own)
        labelled = overlaid(labelled, label, !label.activity.isEmpty());
    activities = offeredActivities(entry, own, signal->activities);
    if (!entry.info.isResult) {
        windowSamples = WindowRecipe::of({}, signal->conditioning.rateHertz, {}).windowSamples;
        return;
    }
    windowSamples = entry[activitySchema.windowSamples];
    predicted = predictionsAbout(owner.isOfApplied ? entry[activitySchema.episodes] : entry[activitySchema.stretches],
                                 owner.person);
}

std::pair<std::size_t, std::size_t> ShownRecording::windowWithin(const std::optional<TimeSpan>& time) const {
    const double middle = time ? std::midpoint(signal->positionOf(time->first), signal->positionOf(time->second)) : 0;
    return signal->windowAt(middle, windowSamples);
}

const UserLabel* labelAt(const std::vector<UserLabel>& labels, Instant time) {
    const auto found = std::ranges::upper_bound(labels, time, {}, &UserLabel::end);
    return found == labels.end() || found->start > time ? nullptr : &*found;
}

QStringList activitiesOf(const Entry& entry) {
    return entry.info.isResult ? entry[activitySchema.stretches.activity].labels : QStringList();
}

QStringList offeredActivities(const Entry& result, const std::vector<UserLabel>& ownLabels,
                              const QStringList& imported) {
    QStringList activities = activitiesOf(result) + imported;
    for (const UserLabel& label : ownLabels)
        if (!label.activity.isEmpty())
            activities << label.activity;
    activities.removeDuplicates();
    return activities;
}

} // namespace wayglass
