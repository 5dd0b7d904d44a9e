#include "tests/benchmarks/stopwatch.h"

#include <QTest>
#include <QThread>

#include <print>
#include <thread>

namespace wayglass {

void measure(const std::string& step, const std::function<void()>& work) {
    QElapsedTimer total;
    total.start();
    qint64 longest = 0;
    // Like input, a ping from another thread waits for whatever the window's thread is doing. A timer would also wait
    // for all that is queued behind it.
    QObject pinged;
    const std::jthread pinger([&](const std::stop_token& stop) {
        for (; !stop.stop_requested(); QThread::msleep(2))
            QMetaObject::invokeMethod(
                &pinged, [&, sent = total.elapsed()] { longest = std::max(longest, total.elapsed() - sent); });
    });
    work();
    WindowDriver::settle();
    std::println("{:<46}{:>8} ms{:>8} ms", step, total.elapsed(), longest);
    std::fflush(stdout);
}

int runTour(int argc, char** argv, void (*tour)(WindowDriver&)) try {
    const TestApplication application(argc, argv);
    const QString project = QCoreApplication::arguments().value(1);
    WindowDriver driver;
    driver.window.resize(1600, 1000);
    // As long as a quick user looks at the first screen.
    QTest::qWait(500);
    std::println("{:<46}{:>11}{:>11}", "step", "settled", "held");
    measure("open",
            [&] { project.isEmpty() ? driver.click("Open the sample campus") : driver.window.openProject(project); });
    tour(driver);
    return 0;
} catch (const std::exception& error) {

    std::fputs(error.what(), stderr);
    return 1;
}

} // namespace wayglass
