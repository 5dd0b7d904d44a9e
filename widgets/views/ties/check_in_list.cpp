#include "widgets/views/ties/check_in_list.h"

#include "core/base/tr.h"
#include "core/tasks/report_plan.h"
#include "core/views/ties/campus_numbers.h"
#include "core/views/ties/tie_result.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/views/ties/student_sheet.h"

#include <QLineEdit>
#include <QPushButton>

namespace wayglass {

namespace {

QString followUpTitle(FollowUp::State state) {
    return QStringList{Tr::tr("To do"), Tr::tr("Contacted"), Tr::tr("Dismissed")}.at(int(state));
}

} // namespace

QString describeFollowUp(const FollowUp& followUp, const Clock& clock) {
    return followUp.state == FollowUp::State::Open
               ? followUpTitle(followUp.state)
               : followUpTitle(followUp.state) + " · " + clock.format(followUp.decided, Tr::tr("d MMM yyyy"));
}

TablePanel* makeCheckInList(Workspace& workspace, bool isBrief) {
    const WorkingListTable& schema = workingListTable;
    const auto decision = [](const Column& column, Row row) {
        return followUpTitle(workingListTable.decision.at(column, row).value_or(FollowUp::State::Open));
    };
    const auto isNew = [](const Column& column, Row row) {
        return column.integers[row] != 0 ? Tr::tr("New") : QString();
    };
    TableSpec spec =
        personTableSpec(workingListType(), Tr::tr("Check-in list"),
                        {{schema.person, Tr::tr("Person")}, {schema.decision, Tr::tr("Follow-up"), decision}});
    if (!isBrief) {
        spec.columns.emplace_back(schema.isNew, Tr::tr("New"), isNew);
        spec.columns.emplace_back(schema.coverage, Tr::tr("Observed"), percentCell);
        spec.columns.emplace_back(schema.trend, Tr::tr("Company by week"));
    }
    spec.columns.emplace_back(schema.reason, Tr::tr("Reason"));
    spec.wraps = true;
    return new TablePanel(workspace, spec);
}

FollowUpPanel::FollowUpPanel(Workspace& workspace)
    : EntryPanel(workspace, {}), m_decision(new QWidget), m_state(makeLabel({}, "heading")), m_note(new QLineEdit),
      m_contacted(makeButton({}, [this] { decide(FollowUp::State::Contacted); })),
      m_dismiss(makeButton({}, [this] { decide(FollowUp::State::Dismissed); })),
      m_sheet(makeButton(Tr::tr("One-student sheet…"), [this] { exportSheet(); })), m_sheetJob(workspace) {
    m_note->setObjectName("note");
    m_note->setAccessibleName(Tr::tr("Note"));
    m_note->setPlaceholderText(Tr::tr("Note"));
    m_note->setMaxLength(CheckInReview::longestNote);
    // A note and the decision that follows it are one step.
    for (QPushButton* button : {m_contacted, m_dismiss})
        button->setFocusPolicy(Qt::TabFocus);
    makeStack({m_state, m_note}, smallGap, 0, m_decision)->addLayout(makeRow({m_contacted, m_dismiss}, gap));
    makeStack({m_decision, m_sheet}, gap, 0, this);
    m_decision->hide();
    m_sheet->hide();
    connect(m_note, &QLineEdit::editingFinished, this, &FollowUpPanel::saveNote);
}

void FollowUpPanel::refresh() {
    const QString id = leadingPerson(shownFocus());
    m_loading.start(
        [library = workspace().library(), info = entry(), id](const Progress&) {
            const auto result = TieResult::of(*library, info);
            return std::tuple(CheckInReview(library->project()), result->personCalled(id) != noCode,
                              !result->rowsOf(tiesSchema.checkIn.person, id).empty());
        },
        [this, id](const std::tuple<CheckInReview, bool, bool>& loaded) {
            const auto& [review, isKnown, isListed] = loaded;
            const FollowUp followUp = review.about(id);
            if (id != m_person)
                saveNote();
            if (id != m_person || (followUp.note != m_review.about(id).note && !m_note->isModified()))
                m_note->setText(followUp.note);
            m_person = id;
            m_review = review;
            m_state->setText(describeFollowUp(followUp, Clock(entry().zone)));
            m_contacted->setText(followUp.state == FollowUp::State::Contacted ? Tr::tr("Reopen") : Tr::tr("Contacted"));
            m_dismiss->setText(followUp.state == FollowUp::State::Dismissed
                                   ? Tr::tr("Reopen")
                                   : Tr::tr("Dismiss", "an entry of the check-in list"));
            m_decision->setVisible(isListed || followUp.decided != noInteger);
            m_sheet->setVisible(isKnown);
        });
}

std::optional<QString> FollowUpPanel::takeTypedNote() {
    const bool isTyped = m_note->isModified();
    m_note->setModified(false);
    return isTyped ? std::optional(m_note->text().trimmed()) : std::nullopt;
}

void FollowUpPanel::record(std::optional<FollowUp::State> state) {
    workspace().edit(Tr::tr("Follow up"), [person = m_person, state, note = takeTypedNote()](Project& project) {
        recordFollowUp(project, person, state, note);
    });
}

void FollowUpPanel::saveNote() {
    if (m_note->isModified() && !m_person.isEmpty())
        record(std::nullopt);
}

void FollowUpPanel::decide(FollowUp::State state) {
    if (!m_person.isEmpty() && m_person == leadingPerson(shownFocus()))
        record(m_review.about(m_person).state == state ? FollowUp::State::Open : state);
}

void FollowUpPanel::exportSheet() {
    const QString path =
        askSavePath(this, Tr::tr("One-student sheet…"), workspace().disclosure().person(m_person).remove('/'), {"pdf"});
    if (path.isEmpty())
        return;
    m_sheetJob.start(
        [library = workspace().library(), info = entry(), id = m_person,
         disclosure = workspace().disclosure()](const Progress& progress) {
            return composeStudentSheet(library, info, id, disclosure, ReportPlan::load(library->project()).isLetter,
                                       progress);
        },
        [this, path](const auto& pages) { exportPages(workspace(), pages, path, "student sheet"); });
}

} // namespace wayglass
