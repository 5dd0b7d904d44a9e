#include "core/base/query.h"

#include "core/base/ensure.h"
#include "core/base/error.h"
#include "core/base/handover.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <atomic>

namespace wayglass {

namespace {

std::atomic<int> pendingQueries = 0;

/// Long queries must not keep the short ones that draw views waiting, however few cores there are.
constexpr int workerThreads = 16;

} // namespace

Query::Query(FailureHandler onFailure) : m_onFailure(std::move(onFailure)) {
    ensure(m_onFailure != nullptr, "a query has a failure handler");
}

Query::~Query() {
    abandon();
}

void Query::abandon() {
    if (m_run)
        m_run->cancel();
    m_run.reset();
}

bool Query::anyPending() {
    return pendingQueries > 0;
}

void Query::launch(std::function<Delivery(const Progress&)> work) {
    ensure(QThread::isMainThread(), "a query starts on the window's thread");
    abandon();
    m_run = std::make_shared<Progress>();
    ++pendingQueries;
    QThreadPool::globalInstance()->setMaxThreadCount(workerThreads);
    startIn(*QThreadPool::globalInstance(),
            [this, work = std::move(work), fail = m_onFailure, progress = *m_run, run = std::weak_ptr(m_run)] {
                Delivery deliver;
                try {
                    deliver = work(progress);
                } catch (const Cancelled&) {
                    deliver = nullptr;
                } catch (const Superseded&) {
                    deliver = nullptr;
                } catch (const std::exception& error) {
                    deliver = [fail, message = messageOf(error)] { fail(message); };
                }
                postTo(*QCoreApplication::instance(), [this, run, deliver = std::move(deliver)] {
                    --pendingQueries;
                    // Only the query holds the run, so `this` is alive for as long as the run is.
                    if (run.expired())
                        return;
                    m_run.reset();
                    if (deliver)
                        deliver();
                });
            });
}

} // namespace wayglass
