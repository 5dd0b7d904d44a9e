#pragma once

#include "core/analysis/activity/person_signal.h"
#include "core/tasks/activity_labels.h"
#include "core/views/signal/recording_owner.h"

namespace wayglass {

/// One person's signal, with what they were said and predicted to do.
struct ShownRecording {
    explicit ShownRecording(const ViewInput& input);

    /// The filtered samples of the window at the middle of a time, or else of the first window.
    std::pair<std::size_t, std::size_t> windowWithin(const std::optional<TimeSpan>& time) const;

    RecordingOwner owner;
    std::shared_ptr<const PersonSignal> signal;
    std::size_t windowSamples = 0;
    /// From the first selected time of the recording to the last; without a value if no times are selected, or none of
    /// them was recorded.
    std::optional<TimeSpan> selectedTime;
    /// In order of time, with the user's over those that were imported.
    std::vector<UserLabel> labelled;
    std::vector<UserLabel> predicted;
    /// In the order of their colours.
    QStringList activities;
};

/// Null if none of these labels, which are in order of time, covers it.
const UserLabel* labelAt(const std::vector<UserLabel>& labels, Instant time);

/// The activities of a result, in the order of its matrix, which is that of their colours too. None for a data set.
QStringList activitiesOf(const Entry& entry);

/// The result's activities, and those that the user has added for this person.
QStringList offeredActivities(const Entry& result, const std::vector<UserLabel>& ownLabels,
                              const QStringList& imported = {});

} // namespace wayglass
