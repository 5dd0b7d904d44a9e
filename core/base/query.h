#pragma once

#include "core/base/progress.h"

#include <QString>

#include <functional>
#include <memory>
#include <type_traits>

namespace wayglass {

/// Work that changes nothing, on a worker thread. The newest request wins, so a change must never run here: see
/// CommandQueue. Lives on the window's thread, where the callbacks run. Work must own its inputs: it may outlive the
/// query, but no callback does.
class Query {
public:
    using FailureHandler = std::function<void(const QString& message)>;

    /// Work that is superseded has not failed: the window asks again once it hears of the change.
    explicit Query(FailureHandler onFailure);
    ~Query();
    Q_DISABLE_COPY_MOVE(Query)

    /// `work(progress)` returns the value that `done` receives.
    template <class Work, class Done>
    void start(Work work, Done done) {
        using Value = std::invoke_result_t<Work&, const Progress&>;
        launch([work = std::move(work), done = std::move(done)](const Progress& progress) mutable -> Delivery {
            return [value = std::make_shared<Value>(work(progress)), done]() mutable { done(std::move(*value)); };
        });
    }

    /// Stops the work and drops whatever it delivers.
    void abandon();

    bool isRunning() const { return m_run != nullptr; }

    /// Whether any query is running or has yet to deliver.
    static bool anyPending();

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(const Progress&)> work);

    FailureHandler m_onFailure;
    std::shared_ptr<Progress> m_run;
};

} // namespace wayglass
