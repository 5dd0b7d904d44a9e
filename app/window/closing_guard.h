#pragma once

#include <QObject>

namespace wayglass {

class Workspace;

/// Keeps a window from closing over commands that have not ended. It waits for brief ones, and asks about the others.
class ClosingGuard : public QObject {
public:
    ClosingGuard(Workspace& workspace, QWidget& window);

    /// If not, it closes the window later, unless the user says otherwise or a command fails.
    bool mayCloseNow();

private:
    void ask(const QStringList& titles);
    void closeWhenIdle();

    Workspace& m_workspace;
    QWidget& m_window;
    bool m_isWaiting = false;
    bool m_isAsking = false;
};

} // namespace wayglass
