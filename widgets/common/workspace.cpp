#include "widgets/common/workspace.h"

#include "core/base/tr.h"
#include "core/tasks/care_task.h"

#include <QFileInfo>

#include <ranges>

namespace wayglass {

template <class Work, class Done>
void Workspace::start(const QString& title, Work work, Done done) {
    auto task = std::ranges::find(m_tasks, title, &Task::title);
    if (task == m_tasks.end())
        task = m_tasks.emplace(m_tasks.end(), title);
    m_tasks.splice(m_tasks.end(), m_tasks, task);
    task->timer.start();
    task->job.onFailure = [this](const QString& message) { Q_EMIT failed(message); };
    task->job.onEnd = [this] { Q_EMIT tasksChanged(); };
    task->job.start(std::move(work), std::move(done));
    Q_EMIT tasksChanged();
}

Workspace::Task* Workspace::currentTask() {
    for (Task& task : m_tasks | std::views::reverse)
        if (task.job.isRunning())
            return &task;
    return nullptr;
}

const std::vector<EntryInfo>& Workspace::entries() const {
    static const std::vector<EntryInfo> none;
    return m_library ? m_library->entries() : none;
}

QString Workspace::unusedName(const QString& base) const {
    QString name = base;
    for (int number = 2; std::ranges::contains(entries(), name, &EntryInfo::name); ++number)
        name = base + '-' + QString::number(number);
    return name;
}

void Workspace::openProject(const QString& title, const std::function<std::shared_ptr<Project>(const Progress&)>& open,
                            const std::function<void()>& done) {
    start(
        title,
        [open](const Progress& progress) {
            std::shared_ptr<Project> project = open(progress);
            if (!project)
                return std::pair(LibraryPtr(), Disclosure());
            dropExpired(*project, progress);
            return std::pair(LibraryPtr(std::make_shared<Library>(project, project->entries())), Disclosure(*project));
        },
        [this, done](const std::pair<LibraryPtr, Disclosure>& opened) {
            if (opened.first) {
                for (Task& task : m_tasks)
                    task.job.abandon();
                m_listing.abandon();
                m_afterListing.clear();
                std::tie(m_library, m_disclosure) = opened;
                m_project = m_library->sharedProject();
                m_focus = {};
                Q_EMIT tasksChanged();
                Q_EMIT projectChanged();
            }
            if (done)
                done();
        });
}

void Workspace::overhaul(const QString& title, const std::function<QString(Project&, const Progress&)>& work) {
    // A page that closes saves its selection, which could name somebody who is being erased.
    clearSelection();
    const auto notice = std::make_shared<QString>();
    openProject(
        title,
        [=, project = m_project](const Progress& progress) {
            *notice = work(*project, progress);
            project->forgetShelved();
            return project;
        },
        [=, this] { Q_EMIT noticed(*notice); });
}

void Workspace::changeFocus(const std::function<void(Focus&)>& change) {
    const Focus before = m_focus;
    change(m_focus);
    if (m_focus != before)
        Q_EMIT focusChanged();
}

void Workspace::clearSelection() {
    changeFocus([](Focus& focus) { focus = focus.cleared(); });
}

void Workspace::showIdentities(bool areShown) {
    start(
        Tr::tr("Switching names"),
        [project = m_project, areShown](const Progress&) {
            return areShown ? Disclosure::revealing(*project, "window") : Disclosure(*project);
        },
        [this](Disclosure disclosure) {
            m_disclosure = std::move(disclosure);
            Q_EMIT appearanceChanged();
        });
}

void Workspace::relist() {
    m_listing.onFailure = [this](const QString& message) { Q_EMIT failed(message); };
    m_listing.start([project = m_project](const Progress&) { return project->entries(); },
                    [this](std::vector<EntryInfo> entries) {
                        m_library = std::make_shared<Library>(m_project, std::move(entries), m_library.get());
                        Q_EMIT entriesChanged();
                        for (const auto& done : std::exchange(m_afterListing, {}))
                            done();
                    });
}

void Workspace::change(const QString& title,
                       const std::function<EntryInfo(const std::shared_ptr<Project>&, const Progress&)>& work,
                       const std::function<void(const EntryInfo&)>& done) {
    start(
        title, [project = m_project, work](const Progress& progress) { return work(project, progress); },
        [this, done](const EntryInfo& entry) {
            m_afterListing.emplace_back([done, entry] { done(entry); });
            relist();
        });
}

void Workspace::run(const QString& title, const std::function<void(const Progress&)>& work,
                    const std::function<void()>& done) {
    start(
        title,
        [work](const Progress& progress) {
            work(progress);
            return true;
        },
        [done](bool) {
            if (done)
                done();
        });
}

void Workspace::exportTo(const QString& path, const QString& what, const std::function<void(const Progress&)>& work) {
    run(
        Tr::tr("Exporting %1").arg(QFileInfo(path).fileName()),
        [project = m_project, what, work](const Progress& progress) {
            project->logAccess("export", what);
            work(progress);
        },
        [this, path] { Q_EMIT noticed(Tr::tr("Exported to %1").arg(path)); });
}

} // namespace wayglass
