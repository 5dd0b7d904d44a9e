#pragma once

#include <functional>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

class QObject;
class QThreadPool;

namespace wayglass {

// Qt and oneTBB pass work between threads in code that the thread sanitiser does not see. These tell it, under any
// address that both sides know, and do nothing in other builds.

inline void handOver([[maybe_unused]] const void* what) {
#ifdef __SANITIZE_THREAD__
    __tsan_release(const_cast<void*>(what));
#endif
}

inline void takeOver([[maybe_unused]] const void* what) {
#ifdef __SANITIZE_THREAD__
    __tsan_acquire(const_cast<void*>(what));
#endif
}

/// A function that another thread calls. Its own address is all that both sides know without reading from memory.
template <typename Result, typename... Arguments>
class HandedOver {
public:
    explicit HandedOver(std::function<Result(Arguments...)> work) : m_work(std::move(work)) { handOver(this); }

    HandedOver(const HandedOver& other) : HandedOver(other.m_work) {}

    HandedOver(HandedOver&& other) noexcept : HandedOver(std::move(other.m_work)) {}

    Result operator()(Arguments... arguments) const {
        takeOver(this);
        return m_work(arguments...);
    }

private:
    std::function<Result(Arguments...)> m_work;
};

/// Runs `work` in a thread pool.
void startIn(QThreadPool& pool, std::function<void()> work);
/// Runs `work` on the receiver's thread, unless the receiver has gone by then.
void postTo(QObject& receiver, std::function<void()> work);

} // namespace wayglass
