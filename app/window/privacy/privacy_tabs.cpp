#include "app/window/privacy/privacy_tabs.h"

#include "core/base/tr.h"
#include "core/tasks/care_task.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"
#include "widgets/forms/sensitive_list.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace wayglass {

namespace {

QString describeAftermath(const Aftermath& aftermath) {
    QString text;
    if (!aftermath.rerun.isEmpty())
        text += ' ' + Tr::tr("Run again: %1.").arg(aftermath.rerun.join(", "));
    if (!aftermath.removed.isEmpty())
        text += ' ' + Tr::tr("Results removed: %1.").arg(aftermath.removed.join(", "));
    return text;
}

class RulesTab : public QWidget {
public:
    RulesTab(Workspace& workspace, QDialog& dialog)
        : m_workspace(workspace), m_dialog(dialog),
          m_smallest(makeSpinBox("smallestGroup", 1, Care::mostSmallestGroup, 10, Tr::tr("people"))),
          m_retention(makeSpinBox("retention", 0, Care::mostRetentionDays, 0, Tr::tr("days"))),
          m_sensitive(new SensitiveList), m_apply(makeButton(Tr::tr("Apply"), [this] { check(); }, true)) {
        m_retention->setSpecialValueText(Tr::tr("For ever"));
        auto* numbers = new QWidget;
        QFormLayout* form = makeForm(numbers);
        form->addRow(Tr::tr("Smallest group"), m_smallest);
        form->addRow(QString(),
                     makeLabel(Tr::tr("Exported aggregates of WiFi data withhold groups of fewer people."), "muted"));
        form->addRow(Tr::tr("Keep records"), m_retention);
        form->addRow(QString(),
                     makeLabel(Tr::tr("Older records are dropped for good whenever the project is opened."), "muted"));
        QFrame* card = makeCard(
            {}, {},
            {numbers, makeLabel(Tr::tr("Sensitive places"), "heading"),
             makeLabel(Tr::tr("Records there enter no view and no analysis, and come back if the tick is removed."),
                       "muted"),
             m_sensitive, m_apply});
        card->layout()->setAlignment(m_apply, Qt::AlignLeft);
        makeStack({card}, 0, 0, this);
        m_apply->setEnabled(false);
        m_sensitive->load(workspace.library());
        m_job.onFailure = [&workspace](const QString& message) { Q_EMIT workspace.failed(message); };
        m_job.start([library = workspace.library()](const Progress&) { return Care::load(library->project()); },
                    [this](const Care& care) {
                        m_care = care;
                        m_smallest->setValue(care.smallestGroup);
                        m_retention->setValue(care.retentionDays);
                        m_apply->setEnabled(true);
                    });
    }

private:
    void check() {
        m_care.smallestGroup = m_smallest->value();
        m_care.retentionDays = m_retention->value();
        m_care.setSensitiveNames(m_sensitive->marked().value_or(m_care.sensitiveNames()));
        m_job.start(
            [library = m_workspace.library(), care = m_care](const Progress& progress) {
                return countExpired(library->project(), care, progress);
            },
            [this](qint64 expired) {
                if (expired == 0)
                    return apply();
                confirm(
                    this, Tr::tr("Drop the records"),
                    Tr::tr("%1 records are older than that. Dropping them cannot be undone.").arg(countText(expired)),
                    [this] { apply(); });
            });
    }

    void apply() {
        m_workspace.overhaul(Tr::tr("Applying the rules"), [care = m_care](Project& project, const Progress& progress) {
            return Tr::tr("The rules now hold.") + describeAftermath(changeCare(project, care, progress));
        });
        m_dialog.accept();
    }

    Workspace& m_workspace;
    QDialog& m_dialog;
    QSpinBox* m_smallest;
    QSpinBox* m_retention;
    SensitiveList* m_sensitive;
    QPushButton* m_apply;
    Care m_care;
    Job m_job;
};

} // namespace

QWidget* makeRulesTab(Workspace& workspace, QDialog& dialog) {
    return new RulesTab(workspace, dialog);
}

QWidget* makePassphraseTab(Workspace& workspace, QDialog& dialog) {
    const auto change = [&workspace, &dialog](const QString& passphrase) {
        workspace.overhaul(Tr::tr("Passphrase"), [passphrase](Project& project, const Progress&) {
            project.changePassphrase(passphrase);
            return passphrase.isEmpty() ? Tr::tr("The project no longer has a passphrase.")
                                        : Tr::tr("The project is encrypted under the new passphrase.");
        });
        dialog.accept();
    };
    auto* fields = new QWidget;
    QFormLayout* form = makeForm(fields);
    QLineEdit* passphrase = makePassphraseEdit("passphrase");
    QLineEdit* repeated = makePassphraseEdit("repeated");
    form->addRow(Tr::tr("New passphrase"), passphrase);
    form->addRow(Tr::tr("Once more"), repeated);
    const bool isEncrypted = workspace.library()->project().isEncrypted();
    QPushButton* set = makeButton(
        isEncrypted ? Tr::tr("Change the passphrase") : Tr::tr("Set the passphrase"),
        [=] { change(passphrase->text()); }, true);
    QPushButton* remove = makeButton(Tr::tr("Remove the passphrase"), [=] {
        confirm(fields, Tr::tr("Remove the passphrase"),
                Tr::tr("Whoever gets hold of the file will be able to read every record and id."), [=] { change({}); });
    });
    QLabel* problem = makeLabel({}, "problem");
    const auto check = [=] {
        set->setEnabled(!passphrase->text().isEmpty() && passphrase->text() == repeated->text());
        problem->setText(set->isEnabled() || repeated->text().isEmpty() ? QString()
                                                                        : Tr::tr("The two passphrases differ."));
    };
    for (QLineEdit* edit : {passphrase, repeated})
        QObject::connect(edit, &QLineEdit::textChanged, set, check);
    check();
    auto* buttons = new QWidget;
    makeRow({set, remove, nullptr}, gap, 0, buttons);
    remove->setVisible(isEncrypted);
    return makeCard(isEncrypted ? Tr::tr("This project is encrypted") : Tr::tr("This project has no passphrase"),
                    Tr::tr("A passphrase encrypts the whole file, and cannot be recovered if it is lost. Earlier "
                           "copies and backups stay as they are."),
                    {fields, problem, buttons, nullptr});
}

QWidget* makeErasureTab(Workspace& workspace, QDialog& dialog) {
    auto* person = new QLineEdit(workspace.focus().people.size() == 1
                                     ? workspace.disclosure().person(workspace.focus().people.first())
                                     : QString());
    person->setObjectName("person");
    person->setAccessibleName(Tr::tr("Person"));
    person->setPlaceholderText(Tr::tr("An id or a pseudonym."));
    auto* reruns = new QCheckBox(Tr::tr("Run the results that included them again"));
    reruns->setChecked(true);
    QPushButton* erase = makeButton(Tr::tr("Erase…"), [=, &workspace, &dialog] {
        const QString name = person->text().trimmed();
        confirm(person, Tr::tr("Erase"), Tr::tr("Erase %1 from this project? This cannot be undone.").arg(name),
                [=, &workspace, &dialog] {
                    workspace.overhaul(Tr::tr("Erasing"), [name, isRerun = reruns->isChecked()](
                                                              Project& project, const Progress& progress) {
                        const auto [rows, aftermath] = eraseFromProject(project, name, isRerun, progress);
                        return Tr::tr("Rows erased: %1.").arg(countText(rows)) + describeAftermath(aftermath);
                    });
                    dialog.accept();
                });
    });
    erase->setEnabled(!person->text().isEmpty());
    QObject::connect(person, &QLineEdit::textChanged, erase,
                     [erase](const QString& text) { erase->setEnabled(!text.trimmed().isEmpty()); });
    QFrame* card = makeCard(Tr::tr("Erase a person"),
                            Tr::tr("Their records and devices leave the file without a trace, and stay out of later "
                                   "imports. Files that were exported earlier are not affected."),
                            {person, reruns, erase, nullptr});
    card->layout()->setAlignment(erase, Qt::AlignLeft);
    return card;
}

} // namespace wayglass
