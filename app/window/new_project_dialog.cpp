#include "app/window/new_project_dialog.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace wayglass {

namespace {

QString proposedPath() {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QDir folder = documents.exists() ? documents : QDir::home();
    QString name = "campus.wayglass";
    for (int number = 2; folder.exists(name); ++number)
        name = QString("campus-%1.wayglass").arg(number);
    return QDir::toNativeSeparators(folder.filePath(name));
}

} // namespace

NewProjectDialog::NewProjectDialog(QWidget* parent)
    : QDialog(parent), m_path(new QLineEdit(proposedPath())), m_passphrase(makePassphraseEdit("passphrase")),
      m_repeated(makePassphraseEdit("repeated")), m_problem(makeLabel({}, "problem")),
      m_create(makeButton({}, [this] { accept(); })) {
    setWindowTitle(Tr::tr("New project"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_path->setObjectName("path");
    m_path->setAccessibleName(Tr::tr("File"));

    QFormLayout* form = makeForm();
    form->addRow(Tr::tr("File"), makeRow({m_path, makeButton(Tr::tr("Choose…"),
                                                             [this] {
                                                                 if (const QString chosen = askSavePath(
                                                                         this, windowTitle(), path(), {"wayglass"});
                                                                     !chosen.isEmpty())
                                                                     m_path->setText(QDir::toNativeSeparators(chosen));
                                                             })},
                                         gap));
    form->addRow(Tr::tr("Passphrase"), m_passphrase);
    form->addRow(Tr::tr("Once more"), m_repeated);
    QBoxLayout* layout = makeStack(
        {makeLabel(Tr::tr("A project is one file with all its data and results. For data about real people, choose a "
                          "passphrase: it encrypts the whole file, and cannot be recovered if it is lost.")),
         m_problem, nullptr},
        wideGap, 2 * gap, this);
    layout->insertLayout(1, form);
    layout->addLayout(makeRow({nullptr, makeButton(Tr::tr("Cancel"), [this] { reject(); }), m_create}, gap));
    m_create->setDefault(true);
    for (QLineEdit* edit : {m_path, m_passphrase, m_repeated})
        connect(edit, &QLineEdit::textChanged, this, &NewProjectDialog::check);
    check();
    m_passphrase->setFocus();
    resize(560, sizeHint().height());
}

QString NewProjectDialog::path() const {
    const QString typed = m_path->text().trimmed();
    return QFileInfo(typed).suffix().isEmpty() ? typed + ".wayglass" : typed;
}

QString NewProjectDialog::passphrase() const {
    return m_passphrase->text();
}

void NewProjectDialog::check() {
    const bool isTaken = QFileInfo::exists(path());
    const bool differs = m_passphrase->text() != m_repeated->text();
    m_problem->setText(isTaken                                    ? Tr::tr("There is already a file of this name.")
                       : differs && !m_repeated->text().isEmpty() ? Tr::tr("The two passphrases differ.")
                                                                  : QString());
    m_create->setText(passphrase().isEmpty() ? Tr::tr("Create without a passphrase") : Tr::tr("Create"));
    m_create->setEnabled(!isTaken && !differs && !m_path->text().trimmed().isEmpty());
}

} // namespace wayglass
