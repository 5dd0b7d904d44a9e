#include "core/base/command_queue.h"

#include "core/base/ensure.h"
#include "core/base/error.h"

#include <QThread>

namespace wayglass {

namespace {

std::size_t pendingCommands = 0;

std::pair<Ending, QString> runToItsEnd(const CommandQueue::Work& work, const Progress& progress) {
    try {
        progress.check();
        work(progress);
        return {Ending::Done, {}};
    } catch (const Cancelled&) {
        return {Ending::Cancelled, {}};
    } catch (const std::exception& error) {
        return {Ending::Failed, messageOf(error)};
    }
}

} // namespace

CommandQueue::CommandQueue() {
    m_worker.setMaxThreadCount(1);
}

CommandQueue::~CommandQueue() {
    m_worker.waitForDone();
    pendingCommands -= m_tickets.size();
}

bool CommandQueue::anyPending() {
    return pendingCommands > 0;
}

void CommandQueue::add(const QString& title, bool isBrief, Work work, Ended ended) {
    ensure(QThread::isMainThread(), "a command is given on the window's thread");
    Ticket& ticket = m_tickets.emplace_back(title, isBrief);
    ticket.timer.start();
    ++pendingCommands;
    m_worker.start([this, work = std::move(work), ended = std::move(ended), progress = ticket.progress]() mutable {
        const auto outcome = runToItsEnd(work, progress);
        QMetaObject::invokeMethod(
            &m_receiver,
            [this, outcome, ended = std::move(ended)] {
                endFirst();
                ended(outcome.first, outcome.second);
            },
            Qt::QueuedConnection);
    });
}

void CommandQueue::endFirst() {
    ensure(!m_tickets.empty(), "a command ends once");
    m_tickets.pop_front();
    --pendingCommands;
    if (!m_tickets.empty())
        m_tickets.front().timer.start();
}

} // namespace wayglass
