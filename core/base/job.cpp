#include "core/base/job.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QThreadPool>

#include <atomic>
#include <optional>

namespace wayglass {

namespace {

std::atomic<int> pendingJobs = 0;

/// Long analyses must not keep the short jobs that draw views waiting, however few cores there are.
constexpr int workerThreads = 16;

} // namespace

Job::~Job() {
    abandon();
}

void Job::cancel() {
    if (m_run)
        m_run->cancel();
}

void Job::abandon() {
    cancel();
    m_run.reset();
}

Progress Job::progress() const {
    return m_run ? *m_run : Progress();
}

bool Job::anyPending() {
    return pendingJobs > 0;
}

void Job::launch(std::function<Delivery(const Progress&)> work) {
    abandon();
    m_run = std::make_shared<Progress>();
    ++pendingJobs;
    QThreadPool::globalInstance()->setMaxThreadCount(workerThreads);
    QThreadPool::globalInstance()->start([this, work = std::move(work), progress = *m_run, run = std::weak_ptr(m_run)] {
        Delivery deliver;
        std::optional<QString> failure;
        try {
            deliver = work(progress);
        } catch (const Cancelled&) {
            deliver = nullptr;
        } catch (const std::exception& error) {
            failure = messageOf(error);
        }
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [this, run, deliver = std::move(deliver), failure] {
                --pendingJobs;
                // Only the job holds the run, so `this` is alive for as long as the run is.
                if (run.expired())
                    return;
                m_run.reset();
                const auto fail = onFailure;
                if (onEnd)
                    onEnd();
                if (deliver)
                    deliver();
                else if (failure && fail)
                    fail(*failure);
            },
            Qt::QueuedConnection);
    });
}

void saveWhileClosing(const std::function<void()>& save) {
    QThreadPool::globalInstance()->start([save] {
        try {
            save();
        } catch (const Error&) {
            return;
        }
    });
}

QString messageOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error))
        return Tr::tr("There is not enough memory for this.");
    return QString::fromUtf8(error.what());
}

} // namespace wayglass
