#include "widgets/common/workspace.h"

#include "core/base/ensure.h"
#include "core/base/tr.h"
#include "core/tasks/entry_edits.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPointer>
#include <QScopeGuard>

namespace wayglass {

struct Workspace::Session {
    explicit Session(std::shared_ptr<Project> opened) : project(std::move(opened)), history(*project) {}

    std::shared_ptr<Project> project;
    UndoStack history;
};

/// What the window shows of a project, read in one transaction.
struct Workspace::State {
    explicit State(Session& session)
        : undoTitle(session.history.undoTitle()), redoTitle(session.history.redoTitle()),
          shownEntry(session.history.takeShownEntry()) {
        const Project& project = *session.project;
        project.reading([&] {
            revision = project.revision();
            entries = project.entries(revision.earliestKept);
            disclosure = Disclosure(project);
            smallestGroup = project.smallestGroup();
        });
    }

    QString undoTitle;
    QString redoTitle;
    QString shownEntry;
    Revision revision;
    std::vector<EntryInfo> entries;
    Disclosure disclosure;
    int smallestGroup = 0;
};

// A look fails while another program writes, and the next one follows.
Workspace::Workspace() : m_looking([](const QString&) {}) {
    connect(&m_watch, &QTimer::timeout, this, &Workspace::lookForChanges);
    m_watch.start(500);
}

const std::vector<EntryInfo>& Workspace::entries() const {
    static const std::vector<EntryInfo> none;
    return m_library ? m_library->entries() : none;
}

QString Workspace::unusedName(const QString& base) const {
    return unusedEntryName(base, entries());
}

Focus Workspace::focusOn(const EntryInfo& entry) const {
    Focus focus = m_focus;
    focus.page = m_pages.value(entry.id);
    return focus;
}

void Workspace::changeFocusOn(const EntryInfo& entry, const std::function<void(Focus&)>& change) {
    Focus changed = focusOn(entry);
    change(changed);
    if (changed == focusOn(entry))
        return;
    m_pages[entry.id] = changed.page;
    changed.page = {};
    m_focus = changed;
    Q_EMIT focusChanged();
}

void Workspace::changeFocus(const std::function<void(Focus&)>& change) {
    changeFocusOn({}, change);
}

void Workspace::clearSelection() {
    m_focus = m_focus.cleared();
    for (PageState& page : m_pages)
        page = page.onlySettings();
    Q_EMIT focusChanged();
}

const CommandQueue::Ticket* Workspace::currentTask() const {
    for (const CommandQueue::Ticket& ticket : commands())
        if (!ticket.title.isEmpty())
            return &ticket;
    return nullptr;
}

Query::FailureHandler Workspace::failureInBanner() {
    return [this](const QString& message) { Q_EMIT failed(message); };
}

void Workspace::openProject(const std::function<std::shared_ptr<Project>(const Progress&)>& open,
                            const std::function<void()>& done) {
    struct Opened {
        std::shared_ptr<Session> session;
        std::optional<State> state;
    };

    // It may be the same file, which must then have what the pages hold back.
    Q_EMIT leaving();
    const QString title = Tr::tr("Opening");
    const auto opened = std::make_shared<Opened>();
    m_commands.add(
        title, false,
        [open, opened](const Progress& progress) {
            if (const std::shared_ptr<Project> project = open(progress)) {
                opened->session = std::make_shared<Session>(project);
                opened->state.emplace(*opened->session);
            }
        },
        [=, this](Ending ending, const QString& failure) {
            if (opened->state)
                adopt(opened->session, std::move(*opened->state));
            report(title, ending, failure);
            if (ending == Ending::Done && done)
                done();
        });
    Q_EMIT commandsChanged();
}

void Workspace::queue(const Command& command, const SessionWork& work, QObject* context, const Ended& ended) {
    struct Outcome {
        QString notice;
        std::optional<State> state;
    };

    ensure(m_session != nullptr, "a command is for an open project");
    ensure(!ended || context, "a callback has a context");
    const auto outcome = std::make_shared<Outcome>();
    const UndoStack::Label label{command.title, command.continuesLastStep, command.showsDataSet};
    m_commands.add(
        command.title, command.isBrief,
        [session = m_session, work, label, outcome](const Progress& progress) {
            const auto takeStock = qScopeGuard([&] {
                try {
                    session->history.record(label);
                    outcome->state.emplace(*session);
                } catch (const std::exception&) {
                    // The command has ended as it has, and the next look for changes reads the state.
                    outcome->state.reset();
                }
            });
            outcome->notice = work(*session, progress);
        },
        [this, session = m_session, title = command.title, outcome, ended,
         listener = QPointer(context)](Ending ending, const QString& failure) {
            if (outcome->state && session == m_session)
                adopt(session, std::move(*outcome->state));
            if (!outcome->notice.isEmpty())
                Q_EMIT noticed(outcome->notice);
            report(title, ending, failure);
            if (ended && listener)
                ended(ending);
        });
    Q_EMIT commandsChanged();
}

void Workspace::report(const QString& title, Ending ending, const QString& failure) {
    if (ending == Ending::Failed)
        Q_EMIT failed(failure);
    if (ending == Ending::Cancelled && !title.isEmpty())
        Q_EMIT noticed(Tr::tr("Cancelled: %1. The project is unchanged.").arg(title));
    Q_EMIT commandsChanged();
}

void Workspace::adopt(const std::shared_ptr<Session>& session, State state) {
    const Revision shown = m_library ? m_library->revision() : Revision();
    const bool startsAfresh = session != m_session || state.revision.epoch != shown.epoch ||
                              state.revision.earliestKept != shown.earliestKept ||
                              state.smallestGroup != m_smallestGroup;
    m_undoTitle = state.undoTitle;
    m_redoTitle = state.redoTitle;
    if (startsAfresh) {
        Q_EMIT leaving();
        m_hasFileMoved &= session == m_session;
        m_session = session;
        m_library = std::make_shared<Library>(session->project, std::move(state.entries), state.revision);
        m_disclosure = state.disclosure;
        m_smallestGroup = state.smallestGroup;
        m_focus = {};
        m_pages.clear();
        Q_EMIT projectChanged();
    } else if (state.revision != shown) {
        m_library =
            std::make_shared<Library>(session->project, std::move(state.entries), state.revision, m_library.get());
        Q_EMIT entriesChanged();
    }
    if (!state.shownEntry.isEmpty())
        Q_EMIT entryTouched(state.shownEntry);
}

void Workspace::lookForChanges() {
    if (!m_session || m_hasFileMoved || !commands().empty() || m_looking.isRunning())
        return;
    m_looking.start(
        [project = m_session->project](const Progress&) {
            return project->hasMoved() ? std::nullopt : std::optional(project->revision());
        },
        [this, session = m_session](const std::optional<Revision>& revision) {
            if (session != m_session)
                return;
            m_hasFileMoved = !revision;
            if (m_hasFileMoved)
                Q_EMIT fileMoved(session->project->path());
            // Every command ends by reading the project's state.
            else if (*revision != m_library->revision())
                edit({}, [](Project&) {});
        });
}

void Workspace::perform(const Command& command, QObject* context, const Ended& ended) {
    const auto work = [run = command.run](Session& session, const Progress& progress) {
        return run(*session.project, progress);
    };
    queue(command, work, context, ended);
}

void Workspace::edit(const QString& title, const std::function<void(Project&)>& change) {
    perform({title,
             [change](Project& project, const Progress&) {
                 change(project);
                 return QString();
             },
             true});
}

void Workspace::undo() {
    const auto work = [](Session& session, const Progress&) {
        session.history.undo();
        return QString();
    };
    queue({.title = Tr::tr("Undo"), .isBrief = true}, work, nullptr, {});
}

void Workspace::redo() {
    const auto work = [](Session& session, const Progress&) {
        session.history.redo();
        return QString();
    };
    queue({.title = Tr::tr("Redo"), .isBrief = true}, work, nullptr, {});
}

void Workspace::showIdentities(bool areShown) {
    const auto disclosure = std::make_shared<Disclosure>();
    const auto run = [disclosure, areShown](Project& project, const Progress&) {
        *disclosure = areShown ? Disclosure::revealing(project, "window") : Disclosure(project);
        return QString();
    };
    perform({Tr::tr("Switching names"), run, true}, this, [this, disclosure, session = m_session](Ending ending) {
        if (ending != Ending::Done || session != m_session)
            return;
        m_disclosure = *disclosure;
        Q_EMIT appearanceChanged();
    });
}

Command Workspace::exportCommand(const QString& path, const QString& what,
                                 const std::function<void(const Progress&)>& write, const QString& remark) const {
    const QString target = path.isEmpty() ? Tr::tr("the clipboard") : path;
    const auto run = [=, epoch = m_library->revision().epoch](Project& project, const Progress& progress) {
        // What it would write may be of somebody who has been erased while it waited.
        if (project.revision().epoch != epoch)
            throw Error(Tr::tr("The data changed while this was running. Run it again."));
        project.logExport(what, path);
        write(progress);
        const QString done = Tr::tr("Exported to %1").arg(target);
        return remark.isEmpty() ? done : done + " · " + remark;
    };
    return {Tr::tr("Exporting %1").arg(QFileInfo(target).fileName()), run};
}

void Workspace::exportTo(const QString& path, const QString& what, const std::function<void(const Progress&)>& write,
                         const QString& remark) {
    perform(exportCommand(path, what, write, remark));
}

void Workspace::copy(const QString& what, const std::function<std::function<void(QClipboard&)>()>& prepare,
                     const QString& remark) {
    const auto fill = std::make_shared<std::function<void(QClipboard&)>>();
    const auto write = [fill, prepare](const Progress&) { *fill = prepare(); };
    perform(exportCommand({}, what, write, remark), this, [fill](Ending ending) {
        if (ending == Ending::Done)
            (*fill)(*QGuiApplication::clipboard());
    });
}

} // namespace wayglass
