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
    QLabel* m_title;
    QLabel* m_summary;
    QWidget* m_tools;
    QWidget* m_append = nullptr;
    QWidget* m_pane;
};

} // namespace wayglass
