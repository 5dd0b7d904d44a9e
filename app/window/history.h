#pragma once

#include "core/tasks/edit.h"

#include <QObject>

class QAction;

namespace wayglass {

class Workspace;

/// The imports, renamings and deletions since the project was opened, with the actions that undo and redo them.
class History : public QObject {
public:
    explicit History(Workspace& workspace);

    /// `title` names the step after "Undo".
    void apply(const QString& title, const Edit& edit, const std::function<void()>& done = {});
    void remove(const EntryInfo& entry);
    /// For a change that has been made.
    void record(const QString& title, const Edit& edit);

    QAction* undoAction() const { return m_undo; }

    QAction* redoAction() const { return m_redo; }

    /// Called with the name of an entry that a step has left in the project.
    std::function<void(const QString&)> onChanged;

private:
    struct Step {
        QString title;
        Edit edit;
    };

    void run(const Step& step, const std::function<void()>& done);
    void reverseLast(std::vector<Step>& from, std::vector<Step>& to);
    void updateActions();

    Workspace& m_workspace;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace wayglass
