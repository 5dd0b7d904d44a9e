#pragma once

#include "app/window/closing_guard.h"
#include "app/window/project_actions.h"
#include "widgets/common/workspace.h"

#include <QMainWindow>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace wayglass {

class DataPage;
class FailureBanner;

/// Wires the pages together, and does nothing else.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workspace& workspace() { return m_workspace; }

    void openProject(const QString& path) { m_actions.openProject(path); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Page {
        /// Also the name of its icon.
        QString id;
        QString title;
        QString manual;
        std::function<QWidget*()> make;
    };

    std::vector<Page> listPages();
    /// Empty while no project is open.
    QString shownPage() const;
    void openPage(const QString& id);

    void showProject();
    void showPage(int index);
    void showDataSet(const QString& name);

    Workspace m_workspace;
    ProjectActions m_actions;
    ClosingGuard m_closing;
    std::vector<Page> m_pageTypes;
    QString m_shownProject;
    /// The project and the day for which destroying expired records was last offered.
    std::pair<QString, Instant> m_offeredExpiry;
    QListWidget* m_navigation;
    QStackedWidget* m_pages;
    FailureBanner* m_banner;
    DataPage* m_dataPage = nullptr;
};

} // namespace wayglass
