#pragma once

#include "core/base/progress.h"

#include <QString>

#include <functional>
#include <memory>
#include <type_traits>

namespace wayglass {

/// Runs one piece of work at a time on a worker thread; the newest request wins. Lives on the window's thread, where
/// the callbacks run. Work must own its inputs: it may outlive the job, but no callback does.
class Job {
public:
    Job() = default;
    ~Job();
    Q_DISABLE_COPY_MOVE(Job)

    /// `work(progress)` returns the value that `done` receives.
    template <class Work, class Done>
    void start(Work work, Done done) {
        using Value = std::invoke_result_t<Work&, const Progress&>;
        launch([work = std::move(work), done = std::move(done)](const Progress& progress) mutable -> Delivery {
            return [value = std::make_shared<Value>(work(progress)), done]() mutable { done(std::move(*value)); };
        });
    }

    /// Asks the work to stop. Work that is past its last check still delivers its value.
    void cancel();
    /// Stops the work and drops whatever it delivers.
    void abandon();

    bool isRunning() const { return m_run != nullptr; }

    Progress progress() const;

    /// Called when work throws, with the message.
    std::function<void(const QString&)> onFailure;
    /// Called when work ends in any way, before `done` or `onFailure`.
    std::function<void()> onEnd;

    /// Whether any work is running or has yet to deliver.
    static bool anyPending();

private:
    using Delivery = std::function<void()>;
    void launch(std::function<Delivery(const Progress&)> work);

    std::shared_ptr<Progress> m_run;
};

/// Saves something on a worker where a job would be dropped, as when the window closes. A project that cannot be
/// written can still be looked at, so an Error is let go.
void saveWhileClosing(const std::function<void()>& save);

/// What to tell the user about an exception.
QString messageOf(const std::exception& error);

} // namespace wayglass
