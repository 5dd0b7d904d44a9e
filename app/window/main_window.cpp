#include "app/window/main_window.h"

#include "app/window/analysis_page.h"
#include "app/window/data_page.h"
#include "app/window/explore_page.h"
#include "app/window/menus.h"
#include "app/window/preferences.h"
#include "app/window/task_bar.h"
#include "app/window/welcome_page.h"
#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/map/map_surface.h"
#include "widgets/views/explore/scene.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QListWidget>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace wayglass {

MainWindow::MainWindow() : m_actions(m_workspace, this), m_navigation(new QListWidget), m_pages(new QStackedWidget) {
    MapSurface::preload();
    setWindowTitle("Wayglass");
    setAcceptDrops(true);
    resize(QSize(1360, 840).boundedTo(screen()->availableSize()));
    addMenus(*this, m_workspace, m_actions);
    setStatusBar(new TaskBar(m_workspace));
    m_navigation->setObjectName("navigation");
    m_navigation->setAccessibleName(Tr::tr("Pages"));
    m_navigation->setFixedWidth(144);
    m_navigation->setIconSize({18, 18});
    m_pages->addWidget(new WelcomePage({[this] { m_actions.openSample(); }, [this] { m_actions.chooseFiles(); },
                                        [this] { m_actions.chooseProject(); },
                                        [this](const QString& path) { m_actions.openProject(path); }}));
    setCentralWidget(new QWidget);
    QWidget* banner = makeBanner();
    makeRow({m_navigation}, 0, 0, centralWidget())->addLayout(makeStack({banner, m_pages}, 0));
    banner->hide();
    m_navigation->hide();

    m_actions.history.onChanged = [this](const QString& name) {
        const auto entry = std::ranges::find(m_workspace.entries(), name, &EntryInfo::name);
        if (entry == m_workspace.entries().end() || entry->isResult)
            return;
        m_navigation->setCurrentRow(0);
        m_dataPage->choose(name);
    };
    connect(m_navigation, &QListWidget::currentRowChanged, this, &MainWindow::showPage);
    connect(&m_workspace, &Workspace::projectChanged, this, &MainWindow::showProject);
    for (int page = 0; page < 9; ++page)
        new QShortcut(QKeySequence(QString("Ctrl+%1").arg(page + 1)), this,
                      [this, page] { m_navigation->setCurrentRow(std::min(page, m_navigation->count() - 1)); });
    new QShortcut(QKeySequence::Cancel, this, [this] { m_workspace.clearSelection(); });
}

MainWindow::~MainWindow() {
    // The pages and dialogs refer to the workspace, which as a member would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::makeBanner() {
    auto* banner = new QFrame;
    banner->setObjectName("banner");
    banner->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QLabel* text = makeLabel({}, "problem");
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    makeRow({text, makeIconButton("close", Tr::tr("Dismiss"), [banner] { banner->hide(); })}, gap, gap, banner);
    connect(&m_workspace, &Workspace::failed, banner, [banner, text](const QString& message) {
        text->setText(withoutOptionHints(message));
        banner->show();
    });
    connect(&m_workspace, &Workspace::projectChanged, banner, &QWidget::hide);
    return banner;
}

void MainWindow::showProject() {
    const QString path = m_workspace.library()->project().path();
    rememberProject(path);
    setWindowTitle(QFileInfo(path).completeBaseName() + " – Wayglass");
    {
        const QSignalBlocker blocker(m_navigation);
        m_navigation->clear();
    }
    while (m_pages->count() > 0)
        delete m_pages->widget(0);

    // A page is filled when it is first shown.
    const auto addPage = [this](const QString& icon, const QString& title) {
        new QListWidgetItem(iconCalled(icon), title, m_navigation);
        m_pages->addWidget(new QWidget);
    };
    addPage("data", Tr::tr("Data"));
    addPage("explore", Tr::tr("Explore"));
    for (const Analysis& analysis : allAnalyses())
        addPage(analysis.id, analysis.title);
    m_navigation->setCurrentRow(std::ranges::any_of(m_workspace.entries(), canBeExplored) ? 1 : 0);
    m_navigation->show();
}

void MainWindow::showPage(int index) {
    QWidget* holder = m_pages->widget(index);
    if (holder && !holder->layout()) {
        QWidget* page = nullptr;
        if (index == 0)
            page = m_dataPage = new DataPage(m_workspace, m_actions);
        else if (index == 1)
            page = new ExplorePage(m_workspace, m_actions);
        else
            page = new AnalysisPage(m_workspace, allAnalyses().at(index - 2), m_actions);
        makeRow({page}, 0, 0, holder);
    }
    m_pages->setCurrentIndex(index);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() && std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    if (paths.size() == 1 && paths.first().endsWith(".wayglass"))
        m_actions.openProject(paths.first());
    else
        m_actions.importPaths(paths);
}

} // namespace wayglass
