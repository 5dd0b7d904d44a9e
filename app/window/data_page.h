#pragma once

#include "core/model/entry.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace wayglass {

class ProjectActions;
class Workspace;

/// The project's data sets, and a look at the chosen one.
class DataPage : public QWidget {
public:
    DataPage(Workspace& workspace, ProjectActions& actions);
    void choose(const QString& name);

private:
    void relist();
    const EntryInfo& chosen() const;
    void showChosen();

    Workspace& m_workspace;
    QListWidget* m_list;
    /// By row. The selection may change before this page has heard that the project's entries have.
    std::vector<EntryInfo> m_listed;
    QLabel* m_title;
    QLabel* m_summary;
    QWidget* m_tools;
    QWidget* m_people = nullptr;
    QWidget* m_append = nullptr;
    QWidget* m_pane;
};

} // namespace wayglass
