#include "tests/support/window_driver.h"

#include "widgets/common/view_surface.h"
#include "widgets/panels/view_panel.h"

#include <QAbstractButton>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPointer>
#include <QTabBar>
#include <QTest>
#include <QThreadPool>

namespace wayglass {

TestApplication::TestApplication(int& argc, char** argv) {
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, m_home.path().toUtf8());
    qunsetenv("WAYGLASS_PASSPHRASE");
    qputenv("WAYGLASS_LANGUAGE", "en");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("wayglass-tests");
    m_application = std::make_unique<QApplication>(argc, argv);
    QLocale::setDefault(QLocale("en"));
    applyTheme(Theme::light());
}

TestApplication::~TestApplication() {
    QThreadPool::globalInstance()->waitForDone();
}

WindowDriver::WindowDriver(const QString& project) {
    window.resize(1360, 840);
    window.show();
    if (!project.isEmpty())
        window.openProject(project);
    settle();
}

void WindowDriver::settle() {
    for (int quietRounds = 0; quietRounds < 3;
         quietRounds = Query::anyPending() || CommandQueue::anyPending() ? 0 : quietRounds + 1)
        QTest::qWait(1);
}

QAbstractButton* WindowDriver::button(const QString& text) const {
    const QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    for (QAbstractButton* each : top->findChildren<QAbstractButton*>())
        if (each->isVisible() && (each->text() == text || each->accessibleName() == text))
            return each;
    throw std::runtime_error("no button " + text.toStdString());
}

void WindowDriver::clickAt(QWidget* widget, QPointF position) {
    QWidget* top = widget->window();
    QTest::mouseClick(top->windowHandle(), Qt::LeftButton, {}, widget->mapTo(top, position).toPoint());
}

void WindowDriver::drag(QWidget* widget, const QPolygonF& path) {
    // The press may well end the widget's life.
    const QPointer<QWindow> top = widget->window()->windowHandle();
    const QPolygon onWindow = path.translated(widget->mapTo(widget->window(), QPointF())).toPolygon();
    QTest::mousePress(top, Qt::LeftButton, {}, onWindow.first());
    for (const QPoint position : onWindow)
        if (top)
            QTest::mouseMove(top, position);
    if (top)
        QTest::mouseRelease(top, Qt::LeftButton, {}, onWindow.last());
}

void WindowDriver::click(const QString& buttonText) const {
    QAbstractButton* target = button(buttonText);
    clickAt(target, target->rect().center());
    settle();
}

void WindowDriver::clickRow(QAbstractItemView* view, int row) {
    const QModelIndex index = view->model()->index(row, 0);
    view->scrollTo(index);
    clickAt(view->viewport(), view->visualRect(index).topLeft() + QPoint(12, 10));
    settle();
}

void WindowDriver::clickTab(const QString& title) const {
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == title && tabs->isTabVisible(tab)) {
                clickAt(tabs, tabs->tabRect(tab).center());
                return settle();
            }
        }
    }
    throw std::runtime_error("no tab " + title.toStdString());
}

void WindowDriver::openPage(const QString& title) const {
    auto* pages = visible<QListWidget>("navigation");
    clickRow(pages, pages->row(pages->findItems(title, Qt::MatchExactly).at(0)));
}

ViewSurface* WindowDriver::surface(const QString& view) const {
    for (QWidget* child : visible<ViewPanel>(view)->findChildren<QWidget*>())
        if (auto* found = dynamic_cast<ViewSurface*>(child); found && found->view())
            return found;
    throw std::runtime_error("no picture in " + view.toStdString());
}

PageState WindowDriver::pageOf(const QString& entry) {
    return window.workspace().focusOn(requireEntry(entry, window.workspace().entries())).page;
}

void WindowDriver::drop(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData files;
    files.setUrls(urls);
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
    settle();
}

QString WindowDriver::visibleText() const {
    QStringList texts;
    for (const QLabel* label : window.findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>())
        for (int row = 0; view->isVisible() && row < std::min(view->model()->rowCount(), 30); ++row)
            for (int column = 0; view->model()->hasIndex(row, column); ++column)
                texts << view->model()->index(row, column).data().toString();
    return texts.join('\n');
}

} // namespace wayglass
