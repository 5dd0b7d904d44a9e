#pragma once

#include "core/base/command_queue.h"
#include "core/base/query.h"
#include "core/privacy/disclosure.h"
#include "core/tasks/undo_stack.h"
#include "core/views/focus.h"
#include "core/views/library.h"

#include <QObject>
#include <QTimer>

class QClipboard;

namespace wayglass {

/// A change to the project, or other work that must not be dropped.
struct Command {
    /// For the status bar, and after "Undo". Without one it runs unseen.
    QString title;
    /// Runs on a worker when its turn comes, so it must own its inputs and read the project as it is then. Returns a
    /// notice for the user, or none.
    std::function<QString(Project&, const Progress&)> run;
    /// Whether it is over too soon to ask the user about when the window closes.
    bool isBrief = false;
    bool continuesLastStep = false;
    bool showsDataSet = false;
};

/// What the pages of a window share: the open project, the selection, whether identities are shown, the commands and
/// their one undo stack. For the window's thread only.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Ended = std::function<void(Ending)>;

    Workspace();

    /// Null while no project is open.
    const LibraryPtr& library() const { return m_library; }

    const std::vector<EntryInfo>& entries() const;
    /// `base`, or `base-2` and so on if that is taken.
    QString unusedName(const QString& base) const;

    /// In its turn among the commands. `open` may return null, and the open project then stays.
    void openProject(const std::function<std::shared_ptr<Project>(const Progress&)>& open,
                     const std::function<void()>& done = {});

    /// What all pages share.
    const Focus& focus() const { return m_focus; }

    /// With the state of the page that shows this entry.
    Focus focusOn(const EntryInfo& entry) const;
    void changeFocusOn(const EntryInfo& entry, const std::function<void(Focus&)>& change);

    void changeFocus(const std::function<void(Focus&)>& change);
    void clearSelection();

    const Disclosure& disclosure() const { return m_disclosure; }

    /// Identities appear only once the access log has the switch.
    void showIdentities(bool areShown);

    /// Queues a command for the project that is open now. What it changes is one step of the undo stack. A failure is
    /// shown. `ended` is called once the pages have the new state, unless `context` is gone.
    void perform(const Command& command, QObject* context = nullptr, const Ended& ended = {});
    /// A brief command.
    void edit(const QString& title, const std::function<void(Project&)>& change);
    /// A command that logs the export and then writes `path`.
    void exportTo(const QString& path, const QString& what, const std::function<void(const Progress&)>& write,
                  const QString& remark = {});
    /// Likewise for the clipboard. `prepare` runs on a worker, and what it returns sets the clipboard once the log has
    /// the export.
    void copy(const QString& what, const std::function<std::function<void(QClipboard&)>()>& prepare,
              const QString& remark = {});

    void undo();
    void redo();

    /// Empty if there is no such step.
    const QString& undoTitle() const { return m_undoTitle; }

    const QString& redoTitle() const { return m_redoTitle; }

    /// Those that have not ended, from the one under way on.
    const std::deque<CommandQueue::Ticket>& commands() const { return m_commands.tickets(); }

    /// The first of them that has a title, or null.
    const CommandQueue::Ticket* currentTask() const;

    /// For a query that has no place of its own to show a failure in.
    Query::FailureHandler failureInBanner();

Q_SIGNALS:
    /// The pages are about to go: whatever they hold back must be given as a command now.
    void leaving();
    /// Another project is open, or nothing that was read from this one may stay in sight.
    void projectChanged();
    /// The entries, annotations or rules have changed, whichever program did it.
    void entriesChanged();
    void focusChanged();
    /// The theme has changed, the online map, or whether identities are shown.
    void appearanceChanged();
    void commandsChanged();
    /// A command, or its undoing, asks for this entry to be shown.
    void entryTouched(const QString& name);
    /// Another program has replaced, moved or deleted the project's file.
    void fileMoved(const QString& path);
    /// Asks the page in sight to run its analysis again.
    void rerunRequested();
    void failed(const QString& message);
    void noticed(const QString& message);

private:
    /// Only the commands' thread uses its history.
    struct Session;
    struct State;
    using SessionWork = std::function<QString(Session&, const Progress&)>;

    void queue(const Command& command, const SessionWork& work, QObject* context, const Ended& ended);
    void report(const QString& title, Ending ending, const QString& failure);
    void adopt(const std::shared_ptr<Session>& session, State state);
    void lookForChanges();
    Command exportCommand(const QString& path, const QString& what, const std::function<void(const Progress&)>& write,
                          const QString& remark) const;

    std::shared_ptr<Session> m_session;
    LibraryPtr m_library;
    Disclosure m_disclosure;
    int m_smallestGroup = 0;
    Focus m_focus;
    /// By entry id, since routes, groups and cells are numbered anew in each result.
    QMap<qint64, PageState> m_pages;
    QString m_undoTitle;
    QString m_redoTitle;
    bool m_hasFileMoved = false;
    QTimer m_watch;
    Query m_looking;
    CommandQueue m_commands;
};

} // namespace wayglass
