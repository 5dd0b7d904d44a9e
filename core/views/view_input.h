#pragma once

#include "core/model/data_schema.h"
#include "core/views/focus.h"
#include "core/views/library.h"

namespace wayglass {

/// What the numbers of a view or table are derived from, on a worker thread.
struct ViewInput {
    const Library& library;
    const Entry& entry;
    /// Without the selected people whom the entry does not have.
    const Focus& focus;
    Progress progress;
};

/// Works a view's numbers out, each table by a schema. The first is the one that is printed for it.
using DeriveNumbers = std::vector<Table> (*)(const ViewInput&);

/// The parts of the selection that a view or table narrows to, or marks.
struct Follows {
    bool people = false;
    bool times = false;
    bool area = false;
};

inline constexpr Follows followsPeople{.people = true};
inline constexpr Follows followsPeopleAndTimes{.people = true, .times = true};
inline constexpr Follows followsAll{.people = true, .times = true, .area = true};

/// Without the selected people whom the entry does not have, who were chosen in other data.
Focus narrowedTo(const EntryInfo& entry, Focus focus, const Library& library);

/// A view of any data set follows only what this one has.
Follows followedIn(const EntryInfo& entry, Follows follows);

/// Says which parts of the user's selection have no effect, given how it was `narrowed`. Empty if all have.
QString whatIsNotFollowed(const Selection& selection, const Selection& narrowed, Follows follows);

} // namespace wayglass
