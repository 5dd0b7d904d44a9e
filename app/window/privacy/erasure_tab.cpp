#include "app/window/privacy/privacy_tabs.h"
#include "core/base/tr.h"
#include "core/tasks/erasure_task.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

namespace wayglass {

namespace {

/// Looks the person up, shows what erasing them would take, and asks.
class ErasureTab : public QWidget {
public:
    ErasureTab(Workspace& workspace, QDialog& dialog)
        : m_workspace(workspace), m_dialog(dialog), m_person(new QLineEdit),
          m_reruns(new QCheckBox(Tr::tr("Run the results that included them again"))),
          m_erase(makeButton(Tr::tr("Erase…"), [this] { lookUp(); })), m_message(makeLabel({}, "muted")),
          m_namesakes(new QWidget), m_lookingUp(failureIn(m_message)) {
        if (const QStringList& selected = workspace.focus().people; selected.size() == 1)
            m_person->setText(workspace.disclosure().person(selected.first()));
        m_person->setObjectName("person");
        m_person->setAccessibleName(Tr::tr("Person"));
        m_person->setPlaceholderText(Tr::tr("An id or a pseudonym."));
        m_reruns->setChecked(true);
        m_erase->setEnabled(!m_person->text().isEmpty());
        connect(m_person, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_lookingUp.abandon();
            say({});
            m_erase->setEnabled(!text.trimmed().isEmpty());
        });
        connect(m_person, &QLineEdit::returnPressed, m_erase, &QPushButton::click);
        makeStack({}, gap, 0, m_namesakes);
        QFrame* card =
            makeCard(Tr::tr("Erase a person"),
                     Tr::tr("Their records and devices leave the file without a trace, and stay out of later "
                            "imports. Files that were exported earlier are not affected."),
                     {m_person, m_reruns, m_erase, m_message, m_namesakes, nullptr});
        card->layout()->setAlignment(m_erase, Qt::AlignLeft);
        makeStack({card}, 0, 0, this);
    }

private:
    void say(const QString& message) {
        m_message->setText(message);
        qDeleteAll(m_namesakes->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    }

    void lookUp() {
        say(Tr::tr("Loading…"));
        m_lookingUp.start(
            [library = m_workspace.library(), name = m_person->text()](const Progress& progress) {
                return findPeopleToErase(library->project(), name, {}, progress);
            },
            [this](const std::vector<FoundPerson>& found) {
                say(found.size() > 1
                        ? Tr::tr("Different people have this id, in data sets that are not about the same people.")
                        : QString());
                if (found.size() == 1)
                    return ask(found.front());
                for (const FoundPerson& person : found)
                    offer(person);
            });
    }

    void offer(const FoundPerson& person) {
        QPushButton* choose = makeButton(Tr::tr("Erase…"), [this, person] { ask(person); });
        choose->setAccessibleName(Tr::tr("Erase %1").arg(person.pseudonym));
        auto* row = new QWidget;
        QLabel* description = makeLabel(person.describe());
        makeRow({description, choose}, gap, 0, row)->setStretchFactor(description, 1);
        m_namesakes->layout()->addWidget(row);
    }

    void ask(const FoundPerson& person) {
        const QString question = Tr::tr("Erase this person from the project? This cannot be undone.");
        confirm(this, Tr::tr("Erase"), question + "\n\n" + person.describe(), [this, pseudonym = person.pseudonym] {
            const auto erase = [pseudonym, reruns = m_reruns->isChecked()](Project& project, const Progress& progress) {
                const ErasureOutcome outcome = eraseFromProject(project, {pseudonym}, reruns, progress);
                return Tr::tr("Rows erased: %1.").arg(countText(outcome.rows())) + ' ' + outcome.results.describe();
            };
            m_workspace.perform({Tr::tr("Erasing"), erase});
            m_dialog.accept();
        });
    }

    Workspace& m_workspace;
    QDialog& m_dialog;
    QLineEdit* m_person;
    QCheckBox* m_reruns;
    QPushButton* m_erase;
    QLabel* m_message;
    QWidget* m_namesakes;
    Query m_lookingUp;
};

} // namespace

QWidget* makeErasureTab(Workspace& workspace, QDialog& dialog) {
    return new ErasureTab(workspace, dialog);
}

} // namespace wayglass
