#include "app/window/project_actions.h"

#include "app/window/import_dialog.h"
#include "app/window/new_project_dialog.h"
#include "core/base/tr.h"
#include "core/tasks/sample_project.h"
#include "widgets/common/workspace.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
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
        m_workspace.openProject(
            Tr::tr("Opening"),
            [path = dialog->path(), passphrase = dialog->passphrase()](const Progress&) {
                return Project::create(path, passphrase);
            },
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
        Tr::tr("Opening"),
        [=](const Progress&) -> std::shared_ptr<Project> {
            try {
                return Project::open(path,
                                     passphrase.isEmpty() ? qEnvironmentVariable("WAYGLASS_PASSPHRASE") : passphrase);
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
    m_workspace.openProject(Tr::tr("Opening"), [folder](const Progress& progress) {
        const QString path = folder.filePath("Sample campus.wayglass");
        if (QFile::exists(path))
            return Project::open(path);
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
    m_workspace.run(
        Tr::tr("Looking at %1").arg(QFileInfo(paths.first()).fileName()),
        [=](const Progress& progress) { *groups = groupSources(findSources(paths, {}, progress), progress); },
        [=, this] { previewNext(*groups, target); });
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
    const QString title = Tr::tr("Import %1").arg(request.name);
    const auto earlier = std::ranges::find(m_workspace.entries(), request.name, &EntryInfo::name);
    const Edit::State before{earlier == m_workspace.entries().end() ? 0 : earlier->id, request.name};
    const auto failure = std::make_shared<QString>();
    m_workspace.change(
        title,
        [=](const std::shared_ptr<Project>& project, const Progress& progress) {
            try {
                return importFiles(project, request, progress);
            } catch (const Error& error) {
                *failure = messageOf(error);
                return EntryInfo();
            }
        },
        [=, this](const EntryInfo& data) {
            if (failure->isEmpty()) {
                history.record(title, {before, {data.id, data.name}});
                history.onChanged(data.name);
            } else {
                Q_EMIT m_workspace.failed(*failure);
            }
            then();
        });
}

void ProjectActions::rename(const EntryInfo& entry) {
    auto* dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Rename"));
    dialog->setLabelText(Tr::tr("Name"));
    dialog->setTextValue(entry.name);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, entry](const QString& name) {
        if (name.trimmed() != entry.name)
            history.apply(Tr::tr("Rename %1").arg(entry.name), {{entry.id, entry.name}, {entry.id, name.trimmed()}});
    });
    dialog->open();
}

} // namespace wayglass
