#pragma once

#include "core/tasks/report_plan.h"
#include "widgets/panels/report_job.h"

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

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePreview();
    QWidget* makeSide();
    void load();
    /// `step` names the change after "Undo"; it is empty for typing, which is saved in a pause.
    void change(const ReportPlan& plan, const QString& step);
    void saveTyping();
    void save(const QString& step, bool isTyping);
    void compose();
    void turnTo(int page);
    void exportPdf();

    Workspace& m_workspace;
    /// As it was last loaded or given to a command.
    ReportPlan m_saved;
    bool m_isTyping = false;
    int m_savesUnderWay = 0;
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
    Query m_loading;
    ReportJob m_composing;
    ReportJob m_exporting;
};

} // namespace wayglass
