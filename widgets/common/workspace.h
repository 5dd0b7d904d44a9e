#pragma once

#include "core/base/job.h"
#include "core/privacy/disclosure.h"
#include "core/tasks/edit.h"
#include "widgets/common/focus.h"
#include "widgets/common/library.h"

#include <QElapsedTimer>
#include <QObject>

#include <list>

namespace wayglass {

/// What the pages of a window share: the open project, the selection, whether identities are shown, and the jobs that
/// the status bar reports. For the window's thread only.
class Workspace : public QObject {
    Q_OBJECT

public:
    struct Task {
        QString title;
        Job job;
        QElapsedTimer timer;
    };

    /// Null while no project is open.
    const LibraryPtr& library() const { return m_library; }

    const std::vector<EntryInfo>& entries() const;
    /// `base`, or `base-2` and so on if that is taken.
    QString unusedName(const QString& base) const;
    void openProject(const QString& title, const std::function<std::shared_ptr<Project>(const Progress&)>& open,
                     const std::function<void()>& done = {});

    /// Runs work that may change anything in the project, and then opens that afresh, so that no page, cache or undo
    /// step keeps what is gone. The work returns a notice.
    void overhaul(const QString& title, const std::function<QString(Project&, const Progress&)>& work);

    const Focus& focus() const { return m_focus; }

    void changeFocus(const std::function<void(Focus&)>& change);
    void clearSelection();

    const Disclosure& disclosure() const { return m_disclosure; }

    /// Identities appear only once the access log has the switch.
    void showIdentities(bool areShown);

    /// Runs work that changes the project, and then lists its entries anew. A newer task of the same title replaces it.
    void change(const QString& title,
                const std::function<EntryInfo(const std::shared_ptr<Project>&, const Progress&)>& work,
                const std::function<void(const EntryInfo&)>& done);
    /// Runs work that leaves the list of entries as it is.
    void run(const QString& title, const std::function<void(const Progress&)>& work,
             const std::function<void()>& done = {});
    /// Runs work that writes `path`, and logs the export.
    void exportTo(const QString& path, const QString& what, const std::function<void(const Progress&)>& work);

    /// The newest task that is running, or null.
    Task* currentTask();

Q_SIGNALS:
    void projectChanged();
    void entriesChanged();
    void focusChanged();
    /// The theme has changed, the online map, or whether identities are shown.
    void appearanceChanged();
    void tasksChanged();
    /// Asks the window's history for a step that can be undone.
    void editRequested(const QString& title, const Edit& edit);
    /// Asks the page in sight to run its analysis again.
    void rerunRequested();
    void failed(const QString& message);
    void noticed(const QString& message);

private:
    template <class Work, class Done>
    void start(const QString& title, Work work, Done done);
    void relist();

    LibraryPtr m_library;
    std::shared_ptr<Project> m_project;
    Disclosure m_disclosure;
    Focus m_focus;
    std::list<Task> m_tasks;
    Job m_listing;
    std::vector<std::function<void()>> m_afterListing;
};

} // namespace wayglass
