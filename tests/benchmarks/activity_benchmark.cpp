// wayglass_activity_benchmark sample | paper FILE.csv | long PROJECT | PROJECT; tests/benchmarks/activity runs them
// all.

#include "core/analysis/activity/activity_model.h"
#include "core/learn/tree_model.h"
#include "core/model/data_facts.h"
#include "core/model/rows.h"
#include "core/simulate/phone_use.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/scratch.h"
#include "widgets/common/view_surface.h"

#include <QElapsedTimer>

#include <ctime>
#include <print>

namespace wayglass {

namespace {

/// Prints the best of some runs.
void timeBest(const char* title, int runs, const std::function<void()>& work) {
    double wall = INFINITY;
    double cpu = INFINITY;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t before = std::clock();
        work();
        cpu = std::min(cpu, double(std::clock() - before) / CLOCKS_PER_SEC);
        wall = std::min(wall, double(timer.nsecsElapsed()) / 1e9);
    }
    std::println("{:<34}{:.4f} s, {:.4f} s of CPU", title, wall, cpu);
}

/// Every fifth person is held out, as in activity_peer.py.
void timePaper(const QString& file) {
    const Entry data = readFiles({file});
    const ActivitySettings settings{.method = ActivityMethod::Paper};
    const MotionSurvey survey = surveyMotion(data.records(), {});
    const WindowRecipe recipe = WindowRecipe::of(settings, workingRate(0, survey), survey.sensors);
    const WindowedMotion motion = cutIntoWindows(data.records(), survey, recipe, {});
    Features features;
    timeBest("features", 7, [&] { features = describeWindows(motion.recordings, recipe, {}); });
    const auto isHeldOut = [](Code person) { return person % 5 == 0; };
    std::vector<ActivityGuess> guesses(features.rows());
    timeBest("training and scoring", 3, [&] {
        ActivityModel::train(motion, features, recipe, std::not_fn(isHeldOut), settings, {})
            .classify(motion, features, isHeldOut, guesses, {});
    });
    Features learnt{features.width};
    std::vector<float> labels;
    double right = 0;
    double tested = 0;
    for (std::size_t row = 0; row < features.rows(); ++row) {
        const SensorWindow& window = motion.windows.items[row];
        if (window.label != noCode && isHeldOut(window.person)) {
            right += guesses[row].activity == window.label ? 1 : 0;
            ++tested;
        } else if (window.label != noCode) {
            learnt.values.insert(learnt.values.end(), features[row].begin(), features[row].end());
            labels.push_back(float(window.label));
        }
    }
    std::println("{} windows, accuracy {:.3f}", features.rows(), right / tested);
    timeBest("XGBoost's forest, training only", 1,
             [&] { TreeModel::forest(learnt, labels, int(motion.labels.size()), settings.trees, 1, {}); });
}

/// The sample's study over and over, as one person's ten million samples without a pause.
void writeLongRecording(const QString& path) {
    const Entry study = readFiles({"phone_study.csv"});
    std::vector<Row> rows = indicesBelow(10'000'000);
    for (Row& row : rows)
        row %= study.records().rowCount();
    Entry data{study.info};
    data.info.name = "long";
    Table& records = data.tables.emplace_back(takeRows(study.records(), rows));
    std::ranges::fill(records.columns[0].codes, 0);
    records.columns[0].tidyLabels();
    std::vector<Instant>& times = records.columns[1].integers;
    for (std::size_t row = 1; row < times.size(); ++row)
        times[row] = times[row - 1] + microsPerSecond / 50;
    describeDataSet(data);
    Project::create(path)->save(data);
}

void tourSignal(WindowDriver& driver) {
    measure("show the page", [&] { driver.openPage("Activity"); });
    ViewSurface* signal = driver.surface("signal");
    for (QRectF world = signal->canvas().world; world.width() > 2;
         world.adjust(0.375 * world.width(), 0, -0.375 * world.width(), 0)) {
        const std::string title = std::format("{:.0f} s in sight", world.width());
        measure(title, [&] { signal->chooseWorld(world); });
        timeBest("  painting alone", 5, [&] { renderView(*signal->view(), signal->canvas()); });
    }
}

} // namespace

} // namespace wayglass

int main(int argc, char** argv) try {
    using namespace wayglass;
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if (mode == "sample")
        writePhoneUse({}, ".");
    else if (mode == "paper" && argc > 2)
        timePaper(argv[2]);
    else if (mode == "long" && argc > 2)
        writeLongRecording(argv[2]);
    else
        return runTour(argc, argv, tourSignal);
    return 0;
} catch (const std::exception& error) {

    std::fputs(error.what(), stderr);
    return 1;
}
