#pragma once

#include "app/window/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

class QAbstractButton;
class QAbstractItemView;

namespace wayglass {

class ViewSurface;

/// The application, with settings and data folders of its own.
class TestApplication {
public:
    TestApplication(int& argc, char** argv);
    ~TestApplication();
    Q_DISABLE_COPY_MOVE(TestApplication)

private:
    QTemporaryDir m_home;
    std::unique_ptr<QApplication> m_application;
};

/// Works the real window with mouse and keyboard events. What cannot be found throws.
class WindowDriver {
public:
    explicit WindowDriver(const QString& project = {});

    /// Returns once no query or command is running and none has more to deliver.
    static void settle();

    template <class T>
    T* visible(const QString& name = {}) const {
        for (QWidget* widget : window.findChildren<QWidget*>())
            if (T* found = dynamic_cast<T*>(widget);
                found && widget->isVisible() &&
                (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name))
                return found;
        throw std::runtime_error("no visible widget " + name.toStdString());
    }

    /// By its text or accessible name; in the topmost dialog if one is open.
    QAbstractButton* button(const QString& text) const;
    void click(const QString& buttonText) const;
    static void clickRow(QAbstractItemView* view, int row);
    /// Without waiting for what follows from it.
    static void clickAt(QWidget* widget, QPointF position);
    /// With the button held along a path, without waiting for what follows.
    static void drag(QWidget* widget, const QPolygonF& path);
    void clickTab(const QString& title) const;
    void openPage(const QString& title) const;
    ViewSurface* surface(const QString& view) const;
    /// What the page of this entry has open.
    PageState pageOf(const QString& entry);
    void drop(const QStringList& paths);
    /// Everything that labels, lists and tables in sight say.
    QString visibleText() const;

    MainWindow window;
};

} // namespace wayglass
