#include "app/window/main_window.h"

#include "app/window/analysis_page.h"
#include "app/window/data_page.h"
#include "app/window/explore_page.h"
#include "app/window/failure_banner.h"
#include "app/window/menus.h"
#include "app/window/preferences.h"
#include "app/window/privacy/expiry_offer.h"
#include "app/window/report/report_page.h"
#include "app/window/review/review_page.h"
#include "app/window/task_bar.h"
#include "app/window/welcome_page.h"
#include "core/base/tr.h"
#include "core/views/explore/scene.h"
#include "widgets/common/controls.h"
#include "widgets/map/map_surface.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QListWidget>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace wayglass {

MainWindow::MainWindow()
    : m_actions(m_workspace, this), m_closing(m_workspace, *this), m_pageTypes(listPages()),
      m_navigation(new QListWidget), m_pages(new QStackedWidget), m_banner(new FailureBanner(m_workspace)) {
    MapSurface::preload();
    const auto restyle = [this] {
        if (const QString sheet = styleSheetOf(currentTheme()); sheet != styleSheet())
            setStyleSheet(sheet);
    };
    restyle();
    connect(&m_workspace, &Workspace::appearanceChanged, this, restyle);
    setWindowTitle("Wayglass");
    setAcceptDrops(true);
    resize(QSize(1360, 840).boundedTo(screen()->availableSize()));
    restoreGeometry(windowGeometry());
    addMenus(*this, m_workspace, m_actions, [this] {
        return m_navigation->currentRow() < 0 ? QString("README.md") : m_pageTypes[m_navigation->currentRow()].manual;
    });
    m_actions.showPage = [this](const QString& id) { openPage(id); };
    m_navigation->setObjectName("navigation");
    m_navigation->setAccessibleName(Tr::tr("Pages"));
    m_navigation->setFixedWidth(160);
    m_navigation->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_navigation->setIconSize({18, 18});
    m_pages->addWidget(new WelcomePage({[this] { m_actions.startReview(); }, [this] { m_actions.openSample(); },
                                        [this] { m_actions.chooseFiles(); }, [this] { m_actions.chooseProject(); },
                                        [this](const QString& path) { m_actions.openProject(path); }}));
    setCentralWidget(new QWidget);

    makeRow({m_navigation}, 0, 0, centralWidget())->addLayout(makeStack({m_banner, m_pages}, 0));
    m_banner->hide();
    // Last in the tab order, or its Cancel would get the focus when a dialog closes, and a stray key would press it.
    setStatusBar(new TaskBar(m_workspace));
    m_navigation->hide();

    connect(&m_workspace, &Workspace::entryTouched, this, &MainWindow::showDataSet);
    connect(&m_workspace, &Workspace::fileMoved, this, &MainWindow::openProject);
    // An editor saves what was typed when it loses the focus, which must not wait until it is being destroyed.
    connect(&m_workspace, &Workspace::leaving, this, [this] {
        if (QWidget* editor = focusWidget())
            editor->clearFocus();
    });
    connect(m_navigation, &QListWidget::currentRowChanged, this, &MainWindow::showPage);
    connect(&m_workspace, &Workspace::projectChanged, this, &MainWindow::showProject);
    for (int page = 0; page < 9; ++page)
        new QShortcut(QKeySequence(QString("Ctrl+%1").arg(page + 1)), this,
                      [this, page] { m_navigation->setCurrentRow(std::min(page, m_navigation->count() - 1)); });
    for (const auto& [key, step] : {std::pair{QKeySequence::NextChild, 1}, {QKeySequence::PreviousChild, -1}})
        new QShortcut(key, this, [this, step] {
            if (const int count = m_navigation->count(); count > 0)
                m_navigation->setCurrentRow((m_navigation->currentRow() + step + count) % count);
        });
    new QShortcut(QKeySequence::Cancel, this, [this] { m_workspace.clearSelection(); });
}

MainWindow::~MainWindow() {
    Q_EMIT m_workspace.leaving();
    // The pages and dialogs refer to the workspace, which as a member would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

std::vector<MainWindow::Page> MainWindow::listPages() {
    std::vector<Page> pages{
        {"data", Tr::tr("Data"), "input.md", [this] { return m_dataPage = new DataPage(m_workspace, m_actions); }},
        {"explore", Tr::tr("Explore"), "explore.md", [this] { return new ExplorePage(m_workspace, m_actions); }},
        {"review", Tr::tr("Campus review"), "administrators.md",
         [this] { return new ReviewPage(m_workspace, m_actions); }}};
    for (const Analysis& analysis : allAnalyses())
        pages.emplace_back(analysis.id, analysis.title, analysis.manual,
                           [this, &analysis] { return new AnalysisPage(m_workspace, analysis, m_actions); });
    pages.emplace_back("report", Tr::tr("Report"), "report.md", [this] { return new ReportPage(m_workspace); });
    return pages;
}

QString MainWindow::shownPage() const {
    return m_navigation->currentRow() < 0 ? QString() : m_pageTypes[m_navigation->currentRow()].id;
}

void MainWindow::openPage(const QString& id) {
    if (const auto page = std::ranges::find(m_pageTypes, id, &Page::id); page != m_pageTypes.end())
        m_navigation->setCurrentRow(int(page - m_pageTypes.begin()));
}

void MainWindow::showProject() {
    const QString path = m_workspace.library()->project().path();
    const bool isReviewed = std::ranges::contains(m_workspace.entries(), reviewTies, &EntryInfo::name);
    const QString first = std::exchange(m_shownProject, path) == path                 ? shownPage()
                          : isReviewed                                                ? "review"
                          : std::ranges::any_of(m_workspace.entries(), canBeExplored) ? "explore"
                                                                                      : "data";
    rememberProject(path);
    const QString access = m_workspace.library()->project().isReadOnly() ? ' ' + Tr::tr("(read-only)") : QString();
    setWindowTitle(QFileInfo(path).completeBaseName() + access + " – Wayglass");
    {
        const QSignalBlocker blocker(m_navigation);
        m_navigation->clear();
    }
    while (m_pages->count() > 0)
        delete m_pages->widget(0);
    // A page is filled when it is first shown.
    for (const Page& page : m_pageTypes) {
        new QListWidgetItem(iconCalled(page.id), page.title, m_navigation);
        m_pages->widget(m_pages->addWidget(new QWidget))->setProperty("page", page.id);
    }
    openPage(first);
    m_navigation->show();
    const std::pair due{path, m_workspace.library()->revision().earliestKept};
    if (std::exchange(m_offeredExpiry, due) != due)
        offerToDestroyExpired(m_workspace, this);
}

void MainWindow::showDataSet(const QString& name) {
    const EntryInfo* entry = entryCalled(name, m_workspace.entries());
    if (!entry || entry->isResult || shownPage() == "review")
        return;
    openPage("data");
    m_dataPage->choose(name);
}

void MainWindow::showPage(int index) {
    m_banner->showFailureOf(shownPage());
    if (QWidget* holder = m_pages->widget(index); holder && !holder->layout())
        makeRow({m_pageTypes[index].make()}, 0, 0, holder);
    m_pages->setCurrentIndex(index);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_closing.mayCloseNow());
    setWindowGeometry(saveGeometry());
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
