#pragma once

#include "app/window/explore_state.h"
#include "core/base/query.h"

#include <QTimer>
#include <QWidget>

class QComboBox;

namespace wayglass {

class ExplorePane;
class ProjectActions;
class Workspace;

/// A log on the map, with its filters. What it shows is kept in the project.
class ExplorePage : public QWidget {
public:
    ExplorePage(Workspace& workspace, ProjectActions& actions);
    ~ExplorePage() override;
    Q_DISABLE_COPY_MOVE(ExplorePage)

private:
    QWidget* makeSide();
    void restore(const ExploreState& state);
    void relist();
    void showChosen();
    void noteChange();
    void saveState();

    Workspace& m_workspace;
    ExplorePane* m_pane = nullptr;
    QComboBox* m_data;
    QWidget* m_invitation;
    QWidget* m_side = nullptr;
    qint64 m_shown = 0;
    ExploreState m_state;
    QTimer m_saving;
    Query m_restoring;
};

} // namespace wayglass
