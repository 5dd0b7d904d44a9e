#include "core/base/error.h"
#include "core/base/parallel.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace wayglass {

namespace {

constexpr std::size_t innerItems = 200;

/// Runs `innerLoop` beside a batch that fails meanwhile, and counts the items that were done when it returned.
std::size_t itemsDoneBesideAFailure(const std::function<void(const std::function<void()>& doItem)>& innerLoop) {
    std::atomic<std::size_t> done = 0;
    const auto doItem = [&] {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        ++done;
        done.notify_all();
    };
    const auto runBatch = [&](std::size_t batch) {
        if (batch == 0)
            return innerLoop(doItem);
        done.wait(0);
        throw Error("failed");
    };
    EXPECT_THROW(forEachIndex(2, 1, {}, runBatch), Error);
    return done;
}

} // namespace

TEST(ParallelLoops, AnInnerOneThatReturnsHasDoneAllItsWork) {
    const auto loop = [](const std::function<void()>& doItem) {
        forEachIndex(innerItems, 1, {}, [&](std::size_t) { doItem(); });
    };
    EXPECT_EQ(itemsDoneBesideAFailure(loop), innerItems);
}

TEST(ParallelLoops, SoHasAnInnerPipeline) {
    const auto pipeline = [](const std::function<void()>& doItem) {
        std::size_t fetched = 0;
        runPipeline({.fetch = [&](std::size_t) { return ++fetched < innerItems; },
                     .work = [&](std::size_t) { doItem(); },
                     .finish = [](std::size_t) {}});
    };
    EXPECT_EQ(itemsDoneBesideAFailure(pipeline), innerItems);
}

} // namespace wayglass
