#pragma once

#include "core/analysis/activity/person_signal.h"
#include "core/tasks/activity_labels.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// Whose recording a result of Activity, or a motion data set, shows: the first selected person who has one, or else
/// the first by pseudonym. Throws Error if the recordings have left the project. For a worker thread.
struct RecordingOwner {
    RecordingOwner(const Library& library, const EntryInfo& entry, const Focus& focus);

    EntryInfo data;
    QString person;
    /// The table of the result that holds the predictions.
    QString predictions;
};

/// One person's signal, with what they were said and predicted to do.
struct ShownRecording {
    explicit ShownRecording(const ViewContext& context);

    /// The filtered samples of the window at the middle of the marked stretch, or else of the first window.
    std::pair<std::size_t, std::size_t> window(const Focus& focus) const;

    /// The person as they may be named, before further words.
    QString caption(const Disclosure& disclosure, QStringList words) const;

    RecordingOwner owner;
    std::shared_ptr<const PersonSignal> signal;
    std::size_t windowSamples = 0;
    /// In order of time, with the user's over those that were imported.
    std::vector<UserLabel> labelled;
    std::vector<UserLabel> predicted;
    /// In the order of their colours.
    QStringList activities;
};

/// The result's activities, and those that the user has added for this person.
QStringList offeredActivities(const Entry& result, const std::vector<UserLabel>& ownLabels,
                              const QStringList& imported = {});

/// Selects a person and a stretch of their recording, and brings that into sight.
void jumpTo(Focus& focus, const QString& person, Instant start, Instant end);

} // namespace wayglass
