#include "app/window/privacy/privacy_tabs.h"

#include "app/window/privacy/expiry_offer.h"
#include "core/base/tr.h"
#include "core/tasks/care_task.h"
#include "core/tasks/expiry_task.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"
#include "widgets/forms/sensitive_list.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace wayglass {

namespace {

class RulesTab : public QWidget {
public:
    RulesTab(Workspace& workspace, QDialog& dialog)
        : m_workspace(workspace), m_dialog(dialog),
          m_smallest(makeSpinBox("smallestGroup", 1, Care::mostSmallestGroup, 10, Tr::tr("people"))),
          m_retention(makeSpinBox("retention", 0, Care::mostRetentionDays, 0, Tr::tr("days"))),
          m_sensitive(new SensitiveList),
          m_apply(makeButton(Tr::tr("Apply"), [this] { apply(); }, true)), m_loading(workspace.failureInBanner()) {
        m_retention->setSpecialValueText(Tr::tr("For ever"));
        auto* numbers = new QWidget;
        QFormLayout* form = makeForm(numbers);
        form->addRow(Tr::tr("Smallest group"), m_smallest);
        form->addRow(QString(),
                     makeLabel(Tr::tr("Exported aggregates of WiFi data withhold groups of fewer people."), "muted"));
        form->addRow(Tr::tr("Keep records"), m_retention);
        form->addRow(
            QString(),
            makeLabel(Tr::tr("Older records are withheld at once. They are destroyed only when you confirm it."),
                      "muted"));
        if (!Expired::among(workspace.entries()).isEmpty())
            form->addRow(QString(), makeButton(Tr::tr("Destroy expired records…"),
                                               [this] { offerToDestroyExpired(m_workspace, this); }));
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
        m_loading.start([library = workspace.library()](const Progress&) { return Care::load(library->project()); },
                        [this](const Care& care) {
                            m_care = care;
                            m_smallest->setValue(care.smallestGroup);
                            m_retention->setValue(care.retentionDays);
                            m_apply->setEnabled(true);
                        });
    }

private:
    void apply() {
        // Only what the user has changed, since another program may have changed the rest.
        const auto change = [loaded = m_care, smallest = m_smallest->value(), retention = m_retention->value(),
                             markSensitive = m_sensitive->change()](Care& care) {
            if (smallest != loaded.smallestGroup)
                care.smallestGroup = smallest;
            if (retention != loaded.retentionDays)
                care.retentionDays = retention;
            markSensitive(care);
        };
        m_workspace.perform({Tr::tr("Applying the rules"), [change](Project& project, const Progress& progress) {
                                 return Tr::tr("The rules now hold.") + ' ' +
                                        changeCare(project, change, progress).describe();
                             }});
        m_dialog.accept();
    }

    Workspace& m_workspace;
    QDialog& m_dialog;
    QSpinBox* m_smallest;
    QSpinBox* m_retention;
    SensitiveList* m_sensitive;
    QPushButton* m_apply;
    Care m_care;
    Query m_loading;
};

} // namespace

QWidget* makeRulesTab(Workspace& workspace, QDialog& dialog) {
    return new RulesTab(workspace, dialog);
}

QWidget* makePassphraseTab(Workspace& workspace, QDialog& dialog) {
    const auto change = [&workspace, &dialog](const QString& passphrase) {
        workspace.perform({Tr::tr("Passphrase"), [passphrase](Project& project, const Progress&) {
                               project.changePassphrase(passphrase);
                               return passphrase.isEmpty()
                                          ? Tr::tr("The project no longer has a passphrase.")
                                          : Tr::tr("The project is encrypted under the new passphrase.");
                           }});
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

} // namespace wayglass
