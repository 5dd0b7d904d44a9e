#pragma once

#include "core/views/view_input.h"

namespace wayglass {

using TimeSpan = std::pair<Instant, Instant>;

/// The marked time of the shown recording; one instant marks the window around it.
inline constexpr PageKey<std::optional<TimeSpan>> stretchKey{"stretch"};
/// The time of that recording that the signal opens on.
inline constexpr PageKey<std::optional<TimeSpan>> frameKey{"frame"};
/// Whose tested recording is under review, as a position from 1 in `testedPeople`. Selecting them instead would narrow
/// the matrix and the list that lead from one recording to the next.
inline constexpr PageKey<int> reviewedKey{"reviewed"};

/// The keys in the table `people` of a result of Activity, in the order of their pseudonyms.
std::shared_ptr<const QStringList> testedPeople(const Library& library, const EntryInfo& result);

/// Whose recording a result of Activity, or a motion data set, shows: the one under review, the first selected person
/// who has one, or else the first by pseudonym. Throws Error if the recordings have left the project. For a worker
/// thread.
struct RecordingOwner {
    RecordingOwner(const Library& library, const EntryInfo& entry, const Focus& focus);

    /// Selects them, and marks a time of their recording.
    void mark(Focus& focus, TimeSpan time) const;

    EntryInfo data;
    QString person;
    /// Whether the model was only applied to this recording.
    bool isOfApplied = false;
    /// As `reviewedKey`; 0 unless they are shown for that reason.
    int reviewed = 0;
    /// The page's, if they are about this recording.
    std::optional<TimeSpan> stretch;
    std::optional<TimeSpan> frame;
};

/// Of a row of episodes or stretches.
TimeSpan timeOfEpisode(const Table& episodes, Row row);
/// Selects a person, and shows their recording with nothing marked.
void showRecordingOf(Focus& focus, const QString& person);
/// Marks a time of the shown recording, and brings it into sight.
void jumpTo(Focus& focus, TimeSpan time);

} // namespace wayglass
