#pragma once

#include "core/analysis/ties/ties_schema.h"
#include "core/people/pseudonyms.h"
#include "core/store/draft.h"

#include <QMap>

namespace wayglass {

/// What was done about a person on the check-in list.
struct FollowUp {
    enum class State { Open, Contacted, Dismissed };

    State state = State::Open;
    QString note;
    Instant decided = noInteger;
};

/// In the order of the states.
QStringList followUpIds();

inline const struct WorkingListTable : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    EnumField<Status> status{this, "status", statusIds()};
    IntegerField isNew{this, "new"};
    EnumField<FollowUp::State> decision{this, "decision", followUpIds()};
    TimeField decided{this, "decided"};
    RealField coverage{this, "coverage"};
    TextField trend{this, "trend"};
    TextField reason{this, "reason"};
    NoteField note{this, "note"};
} workingListTable{"reviewed", Grain::PerPerson};

/// The check-in list as a working list. Decisions hold for every result of `ties` in the project, and are kept under
/// pseudonyms. A plain value.
class CheckInReview {
public:
    static constexpr int longestNote = 500;

    CheckInReview() = default;
    explicit CheckInReview(const Project& project);

    FollowUp about(const QString& id) const;

    /// The undecided come first, and among them the new: those whom the last list of earlier data did not have.
    Table workingList(const Entry& result) const;

private:
    Pseudonyms m_pseudonyms;
    QMap<QString, FollowUp> m_followUps;
    /// Pseudonyms, by the last day of the data that listed them.
    QMap<QString, QStringList> m_lists;
};

/// What is not given stays as it is.
void recordFollowUp(Project& project, const QString& person, std::optional<FollowUp::State> state,
                    const std::optional<QString>& note);

/// Keeps whom a new result lists, since the result itself may be replaced by the next.
void rememberCheckInList(Draft& draft, const Entry& result);

} // namespace wayglass
