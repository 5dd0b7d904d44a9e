#include "core/tasks/import_task.h"
#include "tests/app/window_steps.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTextBrowser>

#include <random>

namespace wayglass {

namespace {

/// Clicks, drags and presses keys at random on whatever is in front.
class Monkey {
public:
    explicit Monkey(WindowDriver& driver) : m_driver(driver) {
        // File dialogs and menus run loops of their own, and could lead out of the test's folder or to Quit.
        QObject::connect(&m_closer, &QTimer::timeout, &m_closer, [] {
            for (QWidget* top : QApplication::topLevelWidgets())
                if (auto* dialog = qobject_cast<QFileDialog*>(top); dialog && dialog->isVisible())
                    dialog->reject();
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
                menu->close();
        });
        m_closer.start(5);
    }

    void act() {
        const QPointer<QWidget> top = QApplication::activePopupWidget()   ? QApplication::activePopupWidget()
                                      : QApplication::activeModalWidget() ? QApplication::activeModalWidget()
                                                                          : &m_driver.window;
        QWidgetList controls = top->findChildren<QWidget*>();
        controls.removeIf([&](const QWidget* widget) {
            return !widget->isVisible() || widget->window() != top || widget->focusPolicy() == Qt::NoFocus;
        });
        QWidget* target = controls.isEmpty() ? top.get() : controls[below(int(controls.size()))];
        const auto somewhere = [&] { return QPointF(below(target->width()), below(target->height())); };
        const int action = below(20);
        if (action < 11)
            WindowDriver::clickAt(target, somewhere());
        else if (action < 13)
            WindowDriver::drag(target, {somewhere(), somewhere(), somewhere()});
        else
            pressAnyKey(top->windowHandle());
        QTest::qWait(below(8) == 0 ? 20 : 0);
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()); dialog && below(12) == 0)
            dialog->reject();
    }

private:
    int below(int limit) { return int(m_random() % unsigned(std::max(limit, 1))); }

    void pressAnyKey(const QPointer<QWindow>& window) {
        static const QStringList keys =
            QString(
                "Tab;Up;Down;Left;Right;Home;End;PgUp;PgDown;Space;Return;Esc;Del;Backspace;F2;+;-;1;9;a;Shift+Right;"
                "Ctrl+A;Ctrl+C;Ctrl+E;Ctrl+R;Ctrl+Z;Ctrl+Z;Ctrl+Shift+Z;Ctrl+Tab;Ctrl+Tab;Ctrl+,")
                .split(';');
        const QKeyCombination key = QKeySequence(keys[below(int(keys.size()))])[0];
        const char letter = QTest::keyToAscii(key.key());
        // QTest::keyClick goes on to use a window that has closed since the modifier was pressed.
        for (const bool isPress : {true, false})
            if (window)
                QTest::simulateEvent(window, isPress, key.key(), key.keyboardModifiers(),
                                     letter == 0 ? QString() : QString(QChar::fromLatin1(letter)), false);
    }

    WindowDriver& m_driver;
    std::mt19937 m_random{unsigned(qEnvironmentVariableIntValue("WAYGLASS_TEST_SEED"))};
    QTimer m_closer;
};

/// Starts a run of the page's analysis, and returns while it is under way.
void startRun(WindowDriver& driver, const QString& page) {
    driver.openPage(page);
    QAbstractButton* run = driver.button("Run");
    WindowDriver::clickAt(run, run->rect().center());
    ASSERT_NE(driver.window.workspace().currentTask(), nullptr);
}

/// What a screen reader would have no name for.
QStringList namelessControls(const QWidget& top) {
    QStringList nameless;
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        const QObject* parent = widget->parent();
        const bool isPartOfAnother = qobject_cast<const QAbstractSpinBox*>(parent) ||
                                     qobject_cast<const QComboBox*>(parent) || qobject_cast<const QLineEdit*>(parent);
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || isPartOfAnother ||
            widget->inherits("QScrollArea") || widget->inherits("QTabBar"))
            continue;
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool hasLabel = std::ranges::contains(top.findChildren<QLabel*>(), widget, &QLabel::buddy);
        if (widget->accessibleName().isEmpty() && !hasLabel && !(button && !button->text().isEmpty()) &&
            !widget->inherits("QLabel"))
            nameless << QString(widget->metaObject()->className()) + ' ' + widget->objectName();
    }
    return nameless;
}

} // namespace

TEST(RoughUse, TenThousandRandomClicksAndKeysLeaveAProjectThatOpens) {
    const Scratch scratch;
    const QString path = scratch.sample({.students = 30, .days = 5})->path();
    const QByteArray fresh = contentOf(path);
    WindowDriver driver;
    Monkey monkey(driver);
    for (int round = 0; round < 10; ++round) {
        // Sooner or later everything has been deleted, so each round has the sample afresh.
        const QString copy = scratch.write(QString("round-%1.wayglass").arg(round), fresh);
        driver.window.openProject(copy);
        ASSERT_TRUE(QTest::qWaitFor([&] { return driver.window.windowTitle().startsWith(QFileInfo(copy).baseName()); },
                                    300'000));
        for (int step = 0; step < 1000; ++step)
            monkey.act();
        while (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            dialog->reject();
        const Project& project = driver.window.workspace().library()->project();
        project.atomically([&] {
            for (const EntryInfo& entry : project.entries())
                EXPECT_EQ(project.load(entry.name).tables.size(), entry.tables.size());
        });
    }
}

TEST(RoughUse, ClosingSwitchingAndDeletingDuringAJobAreSafe) {
    const Scratch scratch;
    const auto project = scratch.campus({.students = 400, .days = 14});
    const QString other = scratch.projectWith("user,ap,start\na,A,1725264000\n")->path();
    const auto expectOnlyWholeResults = [&] {
        WindowDriver::settle();
        for (const EntryInfo& entry : project->entries())
            EXPECT_EQ(project->load(entry.name).tables.size(), entry.isResult ? 7 : entry.tables.size());
    };
    {
        WindowDriver driver(project->path());
        startRun(driver, "Social ties");
    }
    expectOnlyWholeResults();

    WindowDriver driver(project->path());
    startRun(driver, "Social ties");
    driver.window.openProject(other);
    expectOnlyWholeResults();
    EXPECT_EQ(driver.window.workspace().entries().size(), 1);
    EXPECT_EQ(Project::open(other)->entries().size(), 1);

    driver.window.openProject(project->path());
    WindowDriver::settle();
    startRun(driver, "Social ties");
    const qint64 wifi = project->info("wifi").id;
    Q_EMIT driver.window.workspace().editRequested("Delete", {{wifi, "wifi"}, {0, "wifi"}});
    expectOnlyWholeResults();
    EXPECT_FALSE(project->find("wifi"));
    for (const EntryInfo& entry : project->entries())
        EXPECT_EQ(entry.isOutdated, entry.isResult);
}

TEST(RoughUse, APageMayCloseBeneathItsFileDialog) {
    const Scratch scratch;
    const QString other = scratch.projectWith("user,ap,start\na,A,1725264000\n")->path();
    WindowDriver driver(scratch.campus({.students = 10, .days = 1})->path());
    QTimer::singleShot(0, &driver.window, [&] { driver.window.openProject(other); });
    driver.click("Export table");
    EXPECT_EQ(driver.window.workspace().entries().size(), 1);
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST(Desktop, EveryPageHasNamedControlsAndAPageOfTheManual) {
    const Scratch scratch;
    WindowDriver driver(scratch.sample({.students = 30, .days = 5})->path());
    auto* pages = driver.visible<QListWidget>("navigation");
    for (int page = 0; page < pages->count(); ++page) {
        press(driver, QKeySequence::NextChild);
        SCOPED_TRACE(pages->currentItem()->text().toStdString());
        EXPECT_EQ(namelessControls(driver.window).join(", ").toStdString(), "");
        EXPECT_LE(driver.window.minimumSizeHint().width(), 1280);
        press(driver, Qt::Key_F1);
        auto* manual = driver.visible<QTextBrowser>();
        EXPECT_GT(manual->toPlainText().size(), 1000);
        EXPECT_EQ(manual->verticalScrollBar()->value() > 0, manual->source().hasFragment());
        manual->window()->close();
    }
}

TEST(Desktop, TheLayoutIsRemembered) {
    const Scratch scratch;
    const QString path = scratch.campus({.students = 10, .days = 1})->path();
    QList<int> sizes;
    {
        WindowDriver driver(path);
        auto* splitter = driver.visible<QSplitter>();
        const QList<int> before = splitter->sizes();
        WindowDriver::drag(splitter->handle(1), {{2, 2}, {-20, -20}, {-40, -40}});
        sizes = splitter->sizes();
        ASSERT_NE(sizes, before);
    }
    EXPECT_EQ(WindowDriver(path).visible<QSplitter>()->sizes(), sizes);
    QSettings().remove("layout");
}

} // namespace wayglass
