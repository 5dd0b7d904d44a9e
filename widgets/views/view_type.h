#pragma once

#include "core/privacy/disclosure.h"
#include "widgets/common/library.h"
#include "widgets/map/map_view.h"

namespace wayglass {

/// A map with the project's base maps as its lowest layers.
std::shared_ptr<MapView> makeBaseMap(const Library& library);

/// Sets a map's extent to that of a base map.
void frameBaseMap(MapView& map, const Entry& base);
/// In words, with the name of a single person.
QString describeSelection(Selection selection, const Clock& clock, const Disclosure& disclosure);

/// What a view is built from, on a worker thread.
struct ViewContext {
    const Library& library;
    const Entry& entry;
    const Disclosure& disclosure;
    const Focus& focus;
    /// Aggregates of fewer people are left out; 0 on the screen.
    int smallestGroup = 0;
    Progress progress;

    /// Says that small groups are withheld, if they are.
    QString withheldNote() const;

    /// A view of chosen people is no aggregate, so nothing is withheld from it.
    int smallestGroupOf(const Selection& selection) const { return selection.people.isEmpty() ? smallestGroup : 0; }

    QString describe(const Selection& selection) const;
};

struct ViewType {
    /// As `people`: the view is about one person, whom it picks if nobody is selected.
    static constexpr int anyOnePerson = -1;

    /// The VIEW in NAME/VIEW.
    QString id;
    QString title;
    std::shared_ptr<View> (*build)(const ViewContext&);
    /// How many people must be selected.
    int people = 0;
    /// Without it, every entry of the type has this view.
    bool (*isOffered)(const EntryInfo&) = nullptr;
    /// Without it, the context's entry has only its info.
    bool needsTables = true;
};

/// Whether an entry has a table with rows.
bool hasRows(const EntryInfo& entry, const QString& table);

} // namespace wayglass
