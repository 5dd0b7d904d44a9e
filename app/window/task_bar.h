#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace wayglass {

class Workspace;

/// The status bar: the running command's stage, progress and time left, with Cancel.
class TaskBar : public QStatusBar {
public:
    explicit TaskBar(Workspace& workspace);

private:
    void showTask();

    Workspace& m_workspace;
    QWidget* m_task;
    QLabel* m_text;
    QProgressBar* m_progress;
    QTimer m_ticker;
};

} // namespace wayglass
