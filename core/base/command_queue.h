#pragma once

#include "core/base/progress.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>

namespace wayglass {

enum class Ending { Done, Failed, Cancelled };

/// Runs commands on a worker thread, one at a time and in the order given. None is dropped or replaced, and each is
/// told how it ended. Lives on the window's thread, where the callbacks run.
class CommandQueue {
public:
    struct Ticket {
        QString title;
        /// Whether it is over too soon to ask the user about.
        bool isBrief = false;
        Progress progress;
        /// Since its turn came.
        QElapsedTimer timer;
    };

    using Work = std::function<void(const Progress&)>;
    /// `failure` is the message of one that failed.
    using Ended = std::function<void(Ending, const QString& failure)>;

    CommandQueue();
    /// Waits for the commands that are left, but calls nothing back.
    ~CommandQueue();
    Q_DISABLE_COPY_MOVE(CommandQueue)

    void add(const QString& title, bool isBrief, Work work, Ended ended);

    /// Those that have not ended, from the one under way on.
    const std::deque<Ticket>& tickets() const { return m_tickets; }

    /// Whether any queue has a command that has not ended.
    static bool anyPending();

private:
    void endFirst();

    std::deque<Ticket> m_tickets;
    QObject m_receiver;
    QThreadPool m_worker;
};

} // namespace wayglass
