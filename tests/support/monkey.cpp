#include "tests/support/monkey.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QTest>

#include <csignal>
#include <cstdio>
#include <execinfo.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#include <sanitizer/common_interface_defs.h>
#endif

namespace wayglass {

namespace {

constexpr qsizetype mostRememberedActions = 40;
constexpr std::array crashSignals{SIGABRT, SIGSEGV, SIGFPE, SIGILL};

/// Written beforehand, since a signal handler may not allocate.
std::array<char, 8192> lastActionsText{};

void tellLastActions() {
    std::fputs(lastActionsText.data(), stderr);
    lastActionsText[0] = 0;
}

/// Timing decides which actions follow, so the seed alone seldom brings a crash back.
void tellStack() {
    std::array<void*, 64> frames{};
    const int depth = backtrace(frames.data(), int(frames.size()));
    backtrace_symbols_fd(frames.data(), depth, fileno(stderr));
}

/// The first trace loads a library, which allocates.
void prepareStackTrace() {
    void* frame = nullptr;
    backtrace(&frame, 1);
}

void tellAndCrash(int signal) {
    tellLastActions();
    tellStack();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void watchForCrashes(bool isOn) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    // A sanitiser reports the other signals itself, and then calls this.
    __sanitizer_set_death_callback(isOn ? tellLastActions : nullptr);
    const auto watched = std::span(crashSignals).first(1);
#else
    const auto watched = std::span(crashSignals);
#endif
    for (const int signal : watched)
        std::signal(signal, isOn ? tellAndCrash : SIG_DFL);
}

} // namespace

Monkey::Monkey(WindowDriver& driver, unsigned seed) : m_driver(driver), m_seed(seed), m_random(seed) {
    // File dialogs and menus run loops of their own, and could lead out of the test's folder or to Quit.
    QObject::connect(&m_closer, &QTimer::timeout, &m_closer, [] {
        for (QWidget* top : QApplication::topLevelWidgets())
            if (auto* dialog = qobject_cast<QFileDialog*>(top); dialog && dialog->isVisible())
                dialog->reject();
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
            menu->close();
    });
    m_closer.start(5);
    prepareStackTrace();
    watchForCrashes(true);
}

Monkey::~Monkey() {
    watchForCrashes(false);
}

void Monkey::remember(const QString& action, const QWidget* target) {
    const auto* pages = m_driver.window.findChild<QListWidget*>("navigation");
    const auto* button = qobject_cast<const QAbstractButton*>(target);
    QStringList parts{QString::number(++m_actions), action};
    if (target)
        parts << target->metaObject()->className() << target->objectName() << target->accessibleName()
              << (button ? button->text() : QString()) << "in" << target->window()->windowTitle();
    if (pages->currentItem())
        parts << "on" << pages->currentItem()->text();
    m_lastActions << parts.join(' ').simplified().left(160);
    if (m_lastActions.size() > mostRememberedActions)
        m_lastActions.removeFirst();
    const QString text = QString("Last actions with seed %1:\n%2\n").arg(m_seed).arg(m_lastActions.join('\n'));
    qstrncpy(lastActionsText.data(), text.toUtf8().constData(), lastActionsText.size());
}

void Monkey::act() {
    QWidget* front =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
    const QPointer<QWidget> top = front ? front : &m_driver.window;
    QWidgetList controls = top->findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || widget->window() != top || widget->focusPolicy() == Qt::NoFocus;
    });
    QWidget* target = controls.isEmpty() ? top.get() : controls[below(int(controls.size()))];
    const auto somewhere = [&] { return QPointF(below(target->width()), below(target->height())); };
    const int action = below(20);
    if (action < 11) {
        remember("click", target);
        WindowDriver::clickAt(target, somewhere());
    } else if (action < 13) {
        remember("drag", target);
        WindowDriver::drag(target, {somewhere(), somewhere(), somewhere()});
    } else {
        pressAnyKey(top->windowHandle());
    }
    QTest::qWait(below(8) == 0 ? 20 : 0);
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()); dialog && below(12) == 0) {
        remember("close", dialog);
        dialog->reject();
    }
}

void Monkey::pressAnyKey(const QPointer<QWindow>& window) {
    static const QStringList keys =
        QString("Tab;Up;Down;Left;Right;Home;End;PgUp;PgDown;Space;Return;Esc;Del;Backspace;F2;+;-;1;9;a;Shift+Right;"
                "Ctrl+A;Ctrl+C;Ctrl+E;Ctrl+R;Ctrl+Z;Ctrl+Z;Ctrl+Shift+Z;Ctrl+Tab;Ctrl+Tab;Ctrl+,")
            .split(';');
    const QKeyCombination key = QKeySequence(keys[below(int(keys.size()))])[0];
    remember("key " + QKeySequence(key).toString(), QApplication::focusWidget());
    const char letter = QTest::keyToAscii(key.key());
    // QTest::keyClick goes on to use a window that has closed since the modifier was pressed.
    for (const bool isPress : {true, false})
        if (window)
            QTest::simulateEvent(window, isPress, key.key(), key.keyboardModifiers(),
                                 letter == 0 ? QString() : QString(QChar::fromLatin1(letter)), false);
}

} // namespace wayglass
