#include "app/window/project_actions.h"

#include "app/window/import_dialog.h"
#include "app/window/new_project_dialog.h"
#include "app/window/people_chooser.h"
#include "core/base/tr.h"
#include "core/privacy/shown_attributes.h"
#include "core/tasks/entry_edits.h"
#include "core/tasks/migration.h"
#include "core/tasks/sample_project.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QStandardPaths>

namespace wayglass {

namespace {

QWidget* topmostWindow(QWidget* window) {
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window;
}

} // namespace

void ProjectActions::createProject(const std::function<void()>& then) {
    auto* dialog = new NewProjectDialog(m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, then] {
        m_workspace.openProject([path = dialog->path(), passphrase = dialog->passphrase()](
                                    const Progress&) { return Project::create(path, passphrase); },
                                then);
    });
    dialog->open();
}

void ProjectActions::chooseProject() {
    if (const QString path =
            QFileDialog::getOpenFileName(m_window, Tr::tr("Open project…"), {}, "Wayglass (*.wayglass);;* (*)");
        !path.isEmpty())
        openProject(path);
}

void ProjectActions::openProject(const QString& path, const QString& passphrase) {
    const auto refusal = std::make_shared<QString>();
    m_workspace.openProject(
        [=](const Progress& progress) -> std::shared_ptr<Project> {
            try {
                return wayglass::openProject(
                    path, passphrase.isEmpty() ? qEnvironmentVariable("WAYGLASS_PASSPHRASE") : passphrase, progress);
            } catch (const PassphraseError& error) {
                *refusal = messageOf(error);
                return nullptr;
            }
        },
        [=, this] {
            if (!refusal->isEmpty())
                askPassphrase(path, *refusal);
        });
}

void ProjectActions::askPassphrase(const QString& path, const QString& problem) {
    auto* dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Passphrase"));
    dialog->setLabelText("<p>" + problem.toHtmlEscaped() + "</p>");
    dialog->setTextEchoMode(QLineEdit::Password);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, path](const QString& passphrase) { openProject(path, passphrase); });
    dialog->open();
}

void ProjectActions::openSample() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    m_workspace.openProject([folder](const Progress& progress) {
        const QString path = folder.filePath("Sample campus.wayglass");
        if (QFile::exists(path))
            return wayglass::openProject(path, {}, progress);
        // Made under another name, so that a killed program leaves no empty sample behind.
        const QString draft = path + ".draft";
        folder.mkpath(".");
        QFile::remove(draft);
        QFile::remove(draft + "-journal");
        makeSampleProject(draft, {}, {}, progress);
        QFile::rename(draft, path);
        return Project::open(path);
    });
}

void ProjectActions::startReview() {
    if (m_workspace.library())
        return showPage("review");
    createProject([this] { showPage("review"); });
}

void ProjectActions::chooseFiles(const std::optional<EntryInfo>& target) {
    const QString filter =
        Tr::tr("Tables and maps") + " (*." + importedEndings().join(" *.") + " *.png *.jpg *.jpeg detail*);;* (*)";
    importPaths(QFileDialog::getOpenFileNames(topmostWindow(m_window), Tr::tr("Import files…"), {}, filter), target);
}

void ProjectActions::chooseFolder() {
    if (const QString folder = QFileDialog::getExistingDirectory(m_window, Tr::tr("Import a folder…"));
        !folder.isEmpty())
        importPaths({folder});
}

void ProjectActions::importPaths(const QStringList& paths, const std::optional<EntryInfo>& target) {
    if (paths.isEmpty())
        return;
    if (!m_workspace.library())
        return createProject([this, paths] { importPaths(paths); });
    const auto groups = std::make_shared<SourceGroups>();
    const auto look = [=](Project&, const Progress& progress) {
        *groups = groupSources(findSources(paths, {}, progress), progress);
        return QString();
    };
    // A command, so that files which are dropped while others are looked at get their turn.
    m_workspace.perform({Tr::tr("Looking at %1").arg(QFileInfo(paths.first()).fileName()), look}, this,
                        [=, this](Ending ending) {
                            if (ending == Ending::Done)
                                previewNext(*groups, target);
                        });
}

void ProjectActions::previewNext(SourceGroups groups, const std::optional<EntryInfo>& target) {
    if (groups.empty())
        return;
    auto* dialog = new ImportDialog(m_workspace, std::move(groups.front()), target, topmostWindow(m_window));
    groups.erase(groups.begin());
    connect(dialog, &QDialog::finished, this, [=, this](int result) {
        const auto next = [=, this] { previewNext(groups, target); };
        // The next preview waits, since its name, zone and map depend on what the project then holds.
        result == QDialog::Accepted ? import(dialog->request(), next) : next();
    });
    dialog->open();
}

void ProjectActions::import(const ImportRequest& request, const std::function<void()>& then) {
    const auto run = [request](Project& project, const Progress& progress) {
        const EntryInfo data = importFiles(project, request, progress);
        QStringList sentences{describePeople(data, project.entries())};
        if (const QString hidden = describeHiddenColumns(project, data); !hidden.isEmpty())
            sentences << hidden << Tr::tr("File > Privacy > Rosters can show them.");
        return sentences.join(' ').trimmed();
    };
    m_workspace.perform({.title = Tr::tr("Import %1").arg(request.name), .run = run, .showsDataSet = true}, this,
                        [then](Ending ending) {
                            if (ending != Ending::Cancelled)
                                then();
                        });
}

void ProjectActions::remove(const EntryInfo& entry) {
    const auto run = [entry, keys = QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)](
                         Project& project, const Progress&) {
        deleteEntry(project, entry);
        QString notice =
            Tr::tr("Deleted \"%1\". Undo (%2) brings it back until the project is closed.").arg(entry.name, keys);
        if (const qsizetype results = resultsRestingOn(entry.name, project.entries()).size(); results > 0)
            notice += ' ' + Tr::tr("Results marked as outdated: %1.").arg(results);
        return notice;
    };
    m_workspace.perform(
        {.title = Tr::tr("Delete %1").arg(entry.name), .run = run, .isBrief = true, .showsDataSet = true});
}

void ProjectActions::choosePeople(const EntryInfo& dataSet) {
    auto* dialog = new QDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("The people of %1").arg(dataSet.name));
    auto* chooser = new PeopleChooser(m_workspace.entries(), &dataSet);
    QLabel* explanation =
        makeLabel(Tr::tr("In data sets about the same people, an id is one person, with one pseudonym, and is "
                         "erased from all of them. A change gives these people other pseudonyms, and empties Undo."),
                  "muted");
    makeStack({chooser, explanation}, gap, 2 * gap, dialog)
        ->addLayout(makeRow({nullptr, makeButton(Tr::tr("Cancel"), [dialog] { dialog->reject(); }),
                             makeButton(
                                 Tr::tr("Apply"), [dialog] { dialog->accept(); }, true)},
                            gap));
    dialog->setMinimumWidth(460);
    connect(&m_workspace, &Workspace::projectChanged, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, chooser, name = dataSet.name] {
        if (!chooser->hasChanged())
            return;
        const auto run = [name, choice = chooser->choice()](Project& project, const Progress& progress) {
            const AffectedResults affected = changePeople(project, name, choice, progress);
            return describePeople(project.info(name), project.entries()) + ' ' + affected.describe();
        };
        m_workspace.perform({Tr::tr("The people of %1").arg(name), run}, this,
                            [this, name](Ending) { Q_EMIT m_workspace.entryTouched(name); });
    });
    dialog->open();
}

void ProjectActions::rename(const EntryInfo& entry) {
    auto* dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Rename"));
    dialog->setLabelText(Tr::tr("Name"));
    dialog->setTextValue(entry.name);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, entry](const QString& name) {
        const auto run = [entry, name](Project& project, const Progress&) {
            renameEntry(project, entry, name.trimmed());
            return QString();
        };
        m_workspace.perform(
            {.title = Tr::tr("Rename %1").arg(entry.name), .run = run, .isBrief = true, .showsDataSet = true});
    });
    dialog->open();
}

} // namespace wayglass
