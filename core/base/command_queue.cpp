#include "core/base/command_queue.h"

#include "core/base/ensure.h"
#include "core/base/error.h"
#include "core/base/handover.h"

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
    takeOver(&m_worker);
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
    startIn(m_worker, [this, work = std::move(work), ended = std::move(ended), progress = ticket.progress]() mutable {
        takeOver(&m_worker);
        const auto outcome = runToItsEnd(work, progress);
        postTo(m_receiver, [this, outcome, ended = std::move(ended)] {
            endFirst();
            ended(outcome.first, outcome.second);
        });
        handOver(&m_worker);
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
