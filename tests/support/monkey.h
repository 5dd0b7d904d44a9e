#pragma once

#include "tests/support/window_driver.h"

#include <QPointer>
#include <QTimer>

#include <random>

namespace wayglass {

/// Clicks, drags and presses keys at random on whatever is in front. If the program crashes while it lives, its last
/// actions are written to standard error. There is one at a time.
class Monkey {
public:
    Monkey(WindowDriver& driver, unsigned seed);
    ~Monkey();
    Q_DISABLE_COPY_MOVE(Monkey)

    void act();

private:
    int below(int limit) { return int(m_random() % unsigned(std::max(limit, 1))); }

    void pressAnyKey(const QPointer<QWindow>& window);
    void remember(const QString& action, const QWidget* target);

    WindowDriver& m_driver;
    unsigned m_seed;
    std::mt19937 m_random;
    int m_actions = 0;
    QStringList m_lastActions;
    QTimer m_closer;
};

} // namespace wayglass
