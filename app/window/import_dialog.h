#pragma once

#include "app/window/import_preview.h"
#include "core/base/query.h"
#include "core/tasks/import_task.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableWidget;

namespace wayglass {

class PeopleChooser;
class ViewSurface;
class Workspace;

/// Shows how the first of some sources would be read, and lets the user correct the kind, columns, times and
/// coordinates.
class ImportDialog : public QDialog {
public:
    /// With a `target`, the sources are to be added to that data set.
    ImportDialog(const Workspace& workspace, std::vector<Source> sources, const std::optional<EntryInfo>& target,
                 QWidget* parent);
    ImportRequest request() const;
    void accept() override;

private:
    QLayout* makeSettings();
    QWidget* makeResult();
    void preview();
    void changeMapping();
    void show(const ImportPreview& preview);
    void showCells(const SourcePreview& preview);
    void assignRole(int column, const QString& field);
    void showVerdict();

    const Workspace& m_workspace;
    std::vector<Source> m_sources;
    ImportOptions m_options;
    Layout m_layout;
    QString m_problem;
    bool m_isMappingChanged = false;
    bool m_isMappingRemembered = false;
    QLineEdit* m_name;
    QComboBox* m_kind;
    QComboBox* m_zone;
    QComboBox* m_dateOrder;
    QComboBox* m_coordinates;
    PeopleChooser* m_people;
    QFormLayout* m_naming = nullptr;
    QFormLayout* m_spellings = nullptr;
    QWidget* m_roles;
    QTableWidget* m_cells;
    TableModel* m_records;
    QWidget* m_mapCard;
    ViewSurface* m_map;
    QLabel* m_mapCaption;
    QLabel* m_message;
    QPushButton* m_import;
    Query m_previewing;
};

} // namespace wayglass
