#pragma once

#include "core/store/project.h"

namespace wayglass {

/// The changes that this program has made to an open project, whatever their kind. For the thread that runs commands.
class UndoStack {
public:
    struct Label {
        /// Names the step after "Undo".
        QString title;
        /// Whether it is undone together with a step of the same title before it, as the letters of a word are.
        bool continues = false;
        /// Whether the data set that it leaves should come into sight.
        bool showsDataSet = false;
    };

    /// The project must outlive it.
    explicit UndoStack(Project& project);

    /// Takes what has been changed since the last call as one step, if it can be undone.
    void record(const Label& label);

    // A step that is refused, because another program has changed what it touches, is dropped.
    void undo();
    void redo();

    /// Empty if there is no such step.
    QString undoTitle() const { return m_done.empty() ? QString() : m_done.back().label.title; }

    QString redoTitle() const { return m_undone.empty() ? QString() : m_undone.back().label.title; }

    /// The entry that the last step, undo or redo asks to be shown, once; empty if none.
    QString takeShownEntry() { return std::exchange(m_shownEntry, {}); }

private:
    struct Step {
        Label label;
        Change change;
    };

    void reverseLast(std::vector<Step>& from, std::vector<Step>& to);
    void noteShownEntry(const Step& step);
    void dropWhatCannotStay();

    Project& m_project;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    QString m_shownEntry;
};

} // namespace wayglass
