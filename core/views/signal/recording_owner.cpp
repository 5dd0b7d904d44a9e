#include "core/views/signal/recording_owner.h"

#include "core/analysis/activity/activity_schema.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/kind.h"
#include "core/people/pseudonyms.h"

namespace wayglass {

namespace {

/// The order of the keys would tell who is who.
std::shared_ptr<QStringList> inOrderOfPseudonym(const Project& project, const QStringList& keys) {
    const QStringList names = Pseudonyms(project.key()).people(keys);
    std::vector<Code> order = indicesBelow(keys.size());
    std::ranges::sort(order, {}, [&](Code person) { return names[person]; });
    auto sorted = std::make_shared<QStringList>();
    for (const Code person : order)
        *sorted << keys[person];
    return sorted;
}

std::shared_ptr<const QStringList> peopleRecordedIn(const Library& library, const EntryInfo& data) {
    return library.derived<QStringList>(data, "recorded people",
                                        [&] { return inOrderOfPseudonym(library.project(), *library.peopleIn(data)); });
}

struct RecordingSource {
    const EntryInfo* data = nullptr;
    bool isOfApplied = false;
};

/// Those that the project still has, in the order in which they are searched.
std::vector<RecordingSource> recordingSources(const Library& library, const EntryInfo& entry, bool prefersTested) {
    std::vector<RecordingSource> sources{
        {entryCalled(entry.isResult ? entry.inputs.value("data") : entry.name, library.entries())},
        {entryCalled(entry.inputs.value("apply"), library.entries()), true}};
    if (!prefersTested)
        std::ranges::reverse(sources);
    std::erase_if(sources, [](const RecordingSource& source) {
        return !source.data || source.data->type != kindId(Kind::Motion) ||
               dataSchema.coverage.rowsIn(*source.data) == 0;
    });
    return sources;
}

} // namespace

std::shared_ptr<const QStringList> testedPeople(const Library& library, const EntryInfo& result) {
    return library.derived<QStringList>(result, "tested people", [&] {
        const EntryPtr loaded = library.load(result);
        return inOrderOfPseudonym(library.project(), (*loaded)[activitySchema.people.person].labels);
    });
}

RecordingOwner::RecordingOwner(const Library& library, const EntryInfo& entry, const Focus& focus) {
    const int review = entry.isResult ? focus.page[reviewedKey] : 0;
    const QString underReview = review > 0 ? testedPeople(library, entry)->value(review - 1) : QString();
    QStringList wanted = focus.people;
    if (!underReview.isEmpty() && (wanted.isEmpty() || wanted.contains(underReview))) {
        wanted = {underReview};
        reviewed = review;
    }
    // The cells of the matrix are about the test, whoever else has the same id.
    const bool isAboutTest = reviewed > 0 || focus.page[chosenCellKey].has_value();
    const std::vector<RecordingSource> sources = recordingSources(library, entry, isAboutTest || wanted.isEmpty());
    if (sources.empty())
        throw Error(Tr::tr("The recordings are no longer in the project."));
    RecordingSource shown = sources.front();
    for (const RecordingSource& source : sources) {
        const auto found = std::ranges::find_first_of(wanted, *peopleRecordedIn(library, *source.data));
        if (found == wanted.end())
            continue;
        shown = source;
        person = *found;
        break;
    }
    data = *shown.data;
    isOfApplied = shown.isOfApplied;
    if (person.isEmpty()) {
        person = peopleRecordedIn(library, data)->front();
        reviewed = 0;
    } else if (reviewed == review) {
        stretch = focus.page[stretchKey];
        frame = focus.page[frameKey];
    }
}

void RecordingOwner::mark(Focus& focus, TimeSpan time) const {
    focus.people = {person};
    focus.page.set(reviewedKey, reviewed);
    focus.page.set(frameKey, frame);
    focus.page.set(stretchKey, time);
}

TimeSpan timeOfEpisode(const Table& episodes, Row row) {
    return {episodes[anyEpisodes.start][row], episodes[anyEpisodes.end][row]};
}

void showRecordingOf(Focus& focus, const QString& person) {
    focus.people = {person};
    focus.page.set(reviewedKey, 0);
    focus.page.set(frameKey, std::nullopt);
    focus.page.set(stretchKey, std::nullopt);
}

void jumpTo(Focus& focus, TimeSpan time) {
    const auto [start, end] = time;
    const Instant margin = std::max((end - start) / 2, 15 * microsPerSecond);
    focus.page.set(stretchKey, time);
    focus.page.set(frameKey, TimeSpan(start - margin, end + margin));
}

} // namespace wayglass
