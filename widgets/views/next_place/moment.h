#pragma once

#include "core/analysis/next_place/next_place.h"
#include "core/analysis/places/place_edits.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

std::shared_ptr<const NextPlaceModel> modelOf(const Library& library, const EntryInfo& result);

/// The selected person at the selected visit, with any places that the user has tried after it. For a worker thread.
struct PathMoment {
    PathMoment(const Library& library, const EntryInfo& result, const Focus& focus);

    /// With the user's name and category for it.
    Site site(Code code) const { return edits.edited(model->histories.sites[code], isOfTracks); }

    /// Weekday, date and time at the path's end.
    QString timeText() const;

    std::shared_ptr<const NextPlaceModel> model;
    PlaceEdits edits;
    bool isOfTracks;
    /// `noCode` if nobody with two visits is selected; all that follows is then empty.
    Code person = noCode;
    /// The visit that is predicted, and how many there are.
    int visit = 0;
    int visits = 0;
    bool isTested = false;
    std::vector<Stop> path;
    Guesses guesses;
    /// `noCode` on a what-if path.
    Code actual = noCode;
};

} // namespace wayglass
