#pragma once

#include "core/base/query.h"
#include "widgets/common/controls.h"
#include "widgets/figure/figure.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace wayglass {

class Workspace;

/// Previews a figure at a chosen size, and saves or copies it.
class ExportDialog : public QDialog {
public:
    /// `what` is NAME/VIEW, for the access log and the proposed file name.
    ExportDialog(Workspace& workspace, Figure figure, QString what, QWidget* parent);

private:
    void updatePreview();
    void save();
    void copy();
    void render(const Figure& figure, const std::function<void(const QImage&)>& done);

    Workspace& m_workspace;
    Figure m_figure;
    QString m_what;
    QComboBox* m_preset;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_dpi;
    QLabel* m_preview;
    Query m_painting{failureIn(m_preview)};
};

} // namespace wayglass
