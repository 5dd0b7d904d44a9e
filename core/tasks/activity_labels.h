#pragma once

#include "core/people/pseudonyms.h"
#include "core/store/project.h"

#include <QMap>

namespace wayglass {

/// What the user says that a person did from one time up to another.
struct UserLabel {
    Instant start = 0;
    Instant end = 0;
    /// Empty takes the recording's own label away.
    QString activity;
};

/// The labels that a user has given to stretches of recordings. They lie over the labels of every motion data set in
/// the project, which stay as imported, and are kept under pseudonyms. A plain value.
class ActivityLabels {
public:
    ActivityLabels() = default;
    explicit ActivityLabels(const Project& project);

    /// In order of time; none overlap.
    std::vector<UserLabel> of(const QString& person) const;

    /// Writes the labels into the column `activity` of motion records, and alone into `user_activity`.
    void applyTo(Table& records) const;
    /// The table `labels` for these people: person, start, end and activity.
    Table listed(const QStringList& people) const;

private:
    void fill(Column& activities, const Table& records) const;

    Pseudonyms m_pseudonyms;
    /// By pseudonym.
    QMap<QString, std::vector<UserLabel>> m_byPerson;
};

/// In place of the user's earlier labels there.
void labelStretch(Project& project, const QString& person, const UserLabel& label);
/// Returns a stretch to the labels it was imported with.
void restoreStretch(Project& project, const QString& person, Instant start, Instant end);

Annotation annotationOfLabel(const QString& pseudonym, const UserLabel& label);

/// `labels` with `top` laid over them, in order of time. Without `keepsTop` it leaves a hole.
std::vector<UserLabel> overlaid(std::span<const UserLabel> labels, const UserLabel& top, bool keepsTop = true);

} // namespace wayglass
