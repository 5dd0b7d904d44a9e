#pragma once

#include "tests/support/scratch.h"
#include "tests/support/window_driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTest>
#include <QTimer>

#include <gmock/gmock.h>

namespace wayglass {

MATCHER_P(Shows, text, "") {
    *result_listener << arg->visibleText().toStdString();
    return arg->visibleText().contains(text);
}

inline void typeOver(QWidget* edit, const QString& text) {
    QTest::keyClick(edit, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(edit, text);
    WindowDriver::settle();
}

/// A shortcut of the window.
inline void press(WindowDriver& driver, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    driver.window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&driver.window));
    QTest::keyClick(driver.window.windowHandle(), key, modifiers);
    WindowDriver::settle();
}

inline void chooseFileThrough(const WindowDriver& driver, const QString& button, const QString& path) {
    QTimer::singleShot(0, &driver.window, [&] {
        auto* name = driver.visible<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
    driver.click(button);
}

inline void createProjectByDropping(WindowDriver& driver, const Scratch& scratch, const QStringList& files) {
    driver.drop(files);
    typeOver(driver.visible<QLineEdit>("path"), scratch.path("new.wayglass"));
    driver.click("Create without a passphrase");
}

} // namespace wayglass
