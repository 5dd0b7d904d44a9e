#pragma once

#include "core/analysis/next_place/next_place.h"
#include "core/analysis/places/place_edits.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The selected person's visit that is predicted; 0 for the first that is tested within the selection.
inline constexpr PageKey<int> visitKey{"visit"};
/// The places that the user has tried after it, as the model numbers them.
inline constexpr PageKey<std::vector<Code>> whatIfKey{"what_if"};

/// It knows places by their stored names.
std::shared_ptr<const NextPlaceModel> modelOf(const Library& library, const EntryInfo& result);

/// The first selected person at the selected visit, with any places that the user has tried after it. For a worker
/// thread.
class PathMoment {
public:
    PathMoment(const Library& library, const EntryInfo& result, const Focus& focus);

    /// With the name that it is shown under, and the user's category.
    Site site(Code code) const;

    /// With what the user has typed for it, which another place may be called too.
    Site editedSite(Code code) const { return m_edits.edited(model->histories.sites[code], isOfTracks); }

    /// The end of the path.
    Instant time() const { return model->histories.period.instantAt(path.back().end); }

    /// Its weekday, date and time.
    QString timeText() const;

    std::shared_ptr<const NextPlaceModel> model;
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

private:
    EntryPtr m_shownResult;
    PlaceEdits m_edits;
};

/// Without a value unless exactly one person is selected, who has two visits.
std::optional<PathMoment> momentOfOnePerson(const Library& library, const EntryInfo& result, const Focus& focus);

} // namespace wayglass
