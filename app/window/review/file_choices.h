#pragma once

#include "core/model/kind.h"
#include "core/tasks/campus_review.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace wayglass {

class ProjectActions;
class Workspace;

/// The first step of a review: which data sets it takes, and the buttons that import them.
class FileChoices : public QWidget {
public:
    FileChoices(Workspace& workspace, ProjectActions& actions);

    CampusFiles chosen() const;
    /// 0 if the project has no such entry.
    qint64 idOf(const QString& name) const;

    std::function<void()> onChanged;

private:
    struct Choice {
        Kind kind;
        QComboBox* names;
        QLabel* summary;
        /// What only makes sense once there is a log.
        QPushButton* extra;
    };

    QWidget* makeChoice(Kind kind, const QString& name, const QString& title, const QString& help, QPushButton* extra);
    EntryInfo entryOrNone(const QString& name) const;
    void relist();
    void describe();

    Workspace& m_workspace;
    ProjectActions& m_actions;
    std::vector<Choice> m_choices;
    QSet<QString> m_seen;
};

} // namespace wayglass
