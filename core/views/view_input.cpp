#include "core/views/view_input.h"

#include "core/base/tr.h"
#include "core/model/data_schema.h"

#include <algorithm>

namespace wayglass {

Focus narrowedTo(const EntryInfo& entry, Focus focus, const Library& library) {
    if (focus.people.isEmpty())
        return focus;
    const std::shared_ptr<const QStringList> here = library.peopleIn(entry);
    focus.people.removeIf([&](const QString& key) { return !std::ranges::binary_search(*here, key); });
    return focus;
}

Follows followedIn(const EntryInfo& entry, Follows follows) {
    if (entry.isResult)
        return follows;
    return {.people = follows.people && entry[dataSchema.people] > 0,
            .times = follows.times && dataSchema.first.isIn(entry),
            .area = follows.area && entry[dataSchema.rowsWithPosition] + entry[dataSchema.places] > 0};
}

QString whatIsNotFollowed(const Selection& selection, const Selection& narrowed, Follows follows) {
    const bool hasPeople = !selection.people.isEmpty();
    const bool hasTimes = selection.hasPeriod() || !selection.coversWholeWeek();
    const bool hasArea = !selection.area.empty();
    const bool isAnyFollowed =
        (hasPeople && follows.people) || (hasTimes && follows.times) || (hasArea && follows.area);
    if (!selection.isEverything() && !isAnyFollowed)
        return Tr::tr("The selection does not apply here.");

    QStringList sentences;
    if (hasPeople && !follows.people)
        sentences << Tr::tr("The selection of people does not apply here.");
    else if (hasPeople && narrowed.people.isEmpty())
        sentences << Tr::tr("Nobody who is selected is in this data, so everybody is shown.");
    if (hasTimes && !follows.times)
        sentences << Tr::tr("The selected times do not apply here.");
    if (hasArea && !follows.area)
        sentences << Tr::tr("The selected area does not apply here.");
    return sentences.join(' ');
}

} // namespace wayglass
