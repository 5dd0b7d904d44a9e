#pragma once

#include "core/base/query.h"
#include "core/tasks/campus_review.h"
#include "widgets/common/view.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace wayglass {

class ProjectActions;
class ViewSurface;
class Workspace;

/// Gives a log's access points their positions by clicks on the map or on a plan.
class PlacingDialog : public QDialog {
public:
    /// The list of places is made if the project has none of this name.
    PlacingDialog(Workspace& workspace, ProjectActions& actions, const QString& log, QString places, QWidget* parent);

    void accept() override;

private:
    QWidget* makeList();
    void adopt(const QMap<QString, Placing>& known);
    void relist();
    void redraw();
    void showMap(const ViewPtr& view);
    void placeChosen(LatLon position);

    Workspace& m_workspace;
    ProjectActions& m_actions;
    QString m_places;
    QMap<QString, Placing> m_all;
    QMap<QString, Placing> m_placed;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLineEdit* m_building;
    QLabel* m_status;
    ViewSurface* m_map;
    QPushButton* m_save;
    QPushButton* m_placeAtMiddle = nullptr;
    Query m_loading;
    Query m_drawing;
};

} // namespace wayglass
