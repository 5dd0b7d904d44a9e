#include "widgets/views/signal/shown_recording.h"

#include "core/base/tr.h"
#include "core/model/kind.h"
#include "widgets/views/signal/activity_names.h"

namespace wayglass {

namespace {

QStringList peopleRecordedIn(const Library& library, const EntryInfo& data) {
    return *library.derived<QStringList>(data, "recorded people", [&] {
        return std::make_shared<QStringList>(
            library.project().load(data, {}, "coverage").table("coverage")["person"].labels);
    });
}

std::vector<UserLabel> predictionsAbout(const Table& table, const QString& person) {
    const Column& people = table["person"];
    const Column& activities = table["activity"];
    const std::vector<Instant>& starts = table["start"].integers;
    const std::vector<Instant>& ends = table["end"].integers;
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

} // namespace

RecordingOwner::RecordingOwner(const Library& library, const EntryInfo& entry, const Focus& focus) {
    const Disclosure disclosure(library.project());
    // The cells of the matrix are about the test, whoever else has the same id.
    const QStringList inputs =
        focus.cell || focus.people.isEmpty() ? QStringList{"data", "apply"} : QStringList{"apply", "data"};
    for (const bool needsSelected : {true, false}) {
        for (const QString& input : inputs) {
            const auto found = std::ranges::find(
                library.entries(), entry.isResult ? entry.inputs.value(input) : entry.name, &EntryInfo::name);
            if (found == library.entries().end() || found->type != kindId(Kind::Motion) || !hasRows(*found, "coverage"))
                continue;
            const QStringList recorded = peopleRecordedIn(library, *found);
            const auto selected = std::ranges::find_first_of(focus.people, recorded);
            if (needsSelected && selected == focus.people.end())
                continue;
            data = *found;
            person = needsSelected
                         ? *selected
                         : std::ranges::min(recorded, {}, [&](const QString& id) { return disclosure.person(id); });
            predictions = input == "apply" && !focus.cell ? "episodes" : "stretches";
            return;
        }
    }
    throw Error(Tr::tr("The recordings are no longer in the project."));
}

ShownRecording::ShownRecording(const ViewContext& context) : owner(context.library, context.entry.info, context.focus) {
    const QJsonObject& facts = context.entry.info.facts;
    const ActivitySettings defaults;
    const int rate = facts["rate"].toInt();
    const double noise = facts["noise"].toDouble(defaults.noiseRatio);
    signal = context.library.derived<PersonSignal>(
        owner.data, "signal",
        [&] {
            const EntryPtr data = context.library.load(owner.data);
            // Not cancellable, because the next request is most often for the same person.
            return std::make_shared<PersonSignal>(data->records(), data->records()["person"].codeOf(owner.person), rate,
                                                  noise, Progress());
        },
        QString("%1 %2 ").arg(rate).arg(noise).append(owner.person).toUtf8());
    windowSamples =
        facts["window_samples"].toInteger(WindowRecipe::of(defaults, signal->conditioning.rateHertz, {}).windowSamples);
    for (const Episode& episode : signal->labels)
        labelled.emplace_back(episode.start, episode.end, signal->activities[episode.activity]);
    const std::vector<UserLabel> own = ActivityLabels(context.library.project()).of(owner.person);
    for (const UserLabel& label : own)
        labelled = overlaid(labelled, label, !label.activity.isEmpty());
    if (context.entry.info.isResult)
        predicted = predictionsAbout(context.entry.table(owner.predictions), owner.person);
    activities = offeredActivities(context.entry, own, signal->activities);
}

std::pair<std::size_t, std::size_t> ShownRecording::window(const Focus& focus) const {
    const double middle = focus.stretch ? std::midpoint(signal->positionOf(focus.stretch->first),
                                                        signal->positionOf(focus.stretch->second))
                                        : 0;
    return signal->windowAt(middle, windowSamples);
}

QString ShownRecording::caption(const Disclosure& disclosure, QStringList words) const {
    words.prepend(disclosure.person(owner.person));
    words.removeAll(QString());
    return words.join(" · ");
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

void jumpTo(Focus& focus, const QString& person, Instant start, Instant end) {
    const Instant margin = std::max((end - start) / 2, 15 * microsPerSecond);
    focus.people = {person};
    focus.stretch = {start, end};
    focus.frame = {start - margin, end + margin};
}

} // namespace wayglass
