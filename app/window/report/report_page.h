#pragma once

#include "core/tasks/report_plan.h"
#include "widgets/views/report/report_job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace wayglass {

class PlanEditor;
class ViewSurface;
class Workspace;

/// The report as it will be printed, beside the list of its pins.
class ReportPage : public QWidget {
public:
    explicit ReportPage(Workspace& workspace);
    ~ReportPage() override;
    Q_DISABLE_COPY_MOVE(ReportPage)

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePreview();
    QWidget* makeSide();
    void load();
    void change(const ReportPlan& plan, const QString& step);
    void save();
    void compose();
    void turnTo(int page);
    void exportPdf();

    Workspace& m_workspace;
    std::shared_ptr<Project> m_project;
    /// As the project has it.
    ReportPlan m_stored;
    /// What the user has changed since; empty if nothing.
    QString m_unsavedStep;
    QTimer m_saving;
    PlanEditor* m_editor;
    ViewSurface* m_surface;
    QLabel* m_message;
    QLabel* m_position;
    QWidget* m_previous = nullptr;
    QWidget* m_next = nullptr;
    QPushButton* m_export;
    std::shared_ptr<const ReportPages> m_pages;
    int m_page = 0;
    Job m_loading;
    ReportJob m_composing;
    ReportJob m_exporting;
};

} // namespace wayglass
