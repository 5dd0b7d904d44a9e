#include "core/base/command_queue.h"
#include "core/base/error.h"
#include "core/base/query.h"
#include "tests/support/window_driver.h"

#include <QSemaphore>

#include <gtest/gtest.h>

namespace wayglass {

TEST(Query, TheNewestRequestWins) {
    QSemaphore release;
    std::vector<int> delivered;
    Query query([](const QString&) { ADD_FAILURE(); });
    query.start([&](const Progress&) { return release.acquire(), 1; }, [&](int value) { delivered.push_back(value); });
    query.start([](const Progress&) { return 2; }, [&](int value) { delivered.push_back(value); });
    release.release();
    WindowDriver::settle();
    EXPECT_EQ(delivered, std::vector{2});
}

TEST(Query, ReportsAFailureButNotThatItWasSuperseded) {
    QStringList heard;
    Query query([&](const QString& message) { heard << message; });
    query.start([](const Progress&) -> int { throw Error("no"); }, [&](int) { heard << "done"; });
    WindowDriver::settle();
    query.start([](const Progress&) -> int { throw Superseded("gone"); }, [&](int) { heard << "done"; });
    WindowDriver::settle();
    EXPECT_EQ(heard, QStringList{"no"});
    EXPECT_FALSE(query.isRunning());
}

TEST(Query, DeliversNothingOnceDestroyed) {
    bool isDelivered = false;
    Query([](const QString&) {}).start([](const Progress&) { return 1; }, [&](int) { isDelivered = true; });
    WindowDriver::settle();
    EXPECT_FALSE(isDelivered);
}

TEST(CommandQueue, RunsEachInItsTurnAndSaysHowItEnded) {
    QSemaphore release;
    std::vector<int> ran;
    std::vector<Ending> endings;
    CommandQueue queue;
    for (int number = 0; number < 4; ++number) {
        const auto work = [&, number](const Progress&) {
            release.acquire();
            ran.push_back(number);
            if (number == 1)
                throw Error("no");
        };
        queue.add("the same title", false, work, [&](Ending ending, const QString&) { endings.push_back(ending); });
    }
    queue.tickets()[2].progress.cancel();
    release.release(4);
    WindowDriver::settle();
    EXPECT_EQ(ran, (std::vector{0, 1, 3}));
    EXPECT_EQ(endings, (std::vector{Ending::Done, Ending::Failed, Ending::Cancelled, Ending::Done}));
}

TEST(CommandQueue, FinishesWhatIsLeftWhenItGoes) {
    int ran = 0;
    {
        CommandQueue queue;
        for (int number = 0; number < 50; ++number)
            queue.add({}, true, [&](const Progress&) { ++ran; }, [](Ending, const QString&) { ADD_FAILURE(); });
    }
    WindowDriver::settle();
    EXPECT_EQ(ran, 50);
}

} // namespace wayglass
