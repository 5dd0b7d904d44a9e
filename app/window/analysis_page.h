#pragma once

#include "core/analysis/analysis.h"
#include "core/base/query.h"
#include "widgets/catalogue/registry.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace wayglass {

class AnalysisForm;
class ProjectActions;

/// The page of any analysis: its summary and views, and at the side its form, the selection and earlier runs.
class AnalysisPage : public QWidget {
public:
    AnalysisPage(Workspace& workspace, const Analysis& analysis, ProjectActions& actions);

private:
    QWidget* makeSide(ProjectActions& actions);
    void relist();
    void showChosen();
    /// Words the summary again if it depends on the state of the page.
    void followPageInSummary();
    void run();

    Workspace& m_workspace;
    const Analysis& m_analysis;
    ResultPane m_pane;
    AnalysisForm* m_form;
    QLabel* m_summary;
    QPushButton* m_import;
    QPushButton* m_run;
    QCheckBox* m_onlySelection;
    QListWidget* m_runs;
    QWidget* m_aboutResult = nullptr;
    qint64 m_shown = 0;
    Query m_summarizing;
};

} // namespace wayglass
