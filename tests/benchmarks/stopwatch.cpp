#include "tests/benchmarks/stopwatch.h"

#include <QTest>
#include <QTimer>

#include <print>

namespace wayglass {

void measure(const std::string& step, const std::function<void()>& work) {
    QElapsedTimer total;
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
    total.start();
    sinceTick.start();
    ticker.start(1);
    work();
    WindowDriver::settle();
    std::println("{:<34}{:>8} ms{:>8} ms", step, total.elapsed(), longest);
}

int runTour(int argc, char** argv, void (*tour)(WindowDriver&)) try {
    const TestApplication application(argc, argv);
    const QString project = QCoreApplication::arguments().value(1);
    WindowDriver driver;
    driver.window.resize(1600, 1000);
    // As long as a quick user looks at the first screen.
    QTest::qWait(500);
    std::println("{:<34}{:>11}{:>11}", "step", "settled", "held");
    measure("open",
            [&] { project.isEmpty() ? driver.click("Open the sample campus") : driver.window.openProject(project); });
    tour(driver);
    return 0;
} catch (const std::exception& error) {

    std::fputs(error.what(), stderr);
    return 1;
}

} // namespace wayglass
