#pragma once

#include "core/tasks/check_in_review.h"
#include "widgets/panels/report_job.h"
#include "widgets/tables/table_panel.h"

class QLineEdit;
class QPushButton;

namespace wayglass {

/// "Contacted on 3 Sep", and the like.
QString describeFollowUp(const FollowUp& followUp, const Clock& clock);

/// The check-in list with its decisions. A brief one has no room for who is new, coverage and trend.
TablePanel* makeCheckInList(Workspace& workspace, bool isBrief);

/// Records what was done about the selected person, and exports their sheet.
class FollowUpPanel : public EntryPanel {
public:
    explicit FollowUpPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    /// Reopens if that is the decision that stands.
    void decide(FollowUp::State state);
    void saveNote();
    void record(std::optional<FollowUp::State> state);
    std::optional<QString> takeTypedNote();
    void exportSheet();

    QWidget* m_decision;
    QLabel* m_state;
    QLineEdit* m_note;
    QPushButton* m_contacted;
    QPushButton* m_dismiss;
    QPushButton* m_sheet;
    QString m_person;
    CheckInReview m_review;
    Query m_loading{failureInBanner()};
    ReportJob m_sheetJob;
};

} // namespace wayglass
