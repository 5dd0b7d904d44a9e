// "messages PEOPLE FILE" writes planted habits. "spectral FILE" times the spectral step on those people's sparse graph
// and on their full matrix, and leaves both in the working folder, with the partitions, for a comparison.

#include "core/analysis/behaviour/habit_clusters.h"
#include "core/base/output_file.h"
#include "tests/support/planted_habits.h"
#include "tests/support/scratch.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

using namespace wayglass;

namespace {

template <class Values>
void writeRaw(const QString& path, const Values& values) {
    writeFile(path, [&](QIODevice& out) {
        out.write(reinterpret_cast<const char*>(values.data()), qint64(values.size() * sizeof(values[0])));
    });
}

Affinity fullAffinity(const HabitProfiles& profiles) {
    Affinity affinity;
    for (Code a = 0; a < profiles.size(); ++a) {
        for (Code b = 0; b < profiles.size(); ++b) {
            affinity.columns.push_back(b);
            affinity.weights.push_back(std::exp(-20 * profiles.divergence(a, b)));
        }
        affinity.offsets.push_back(affinity.columns.size());
    }
    return affinity;
}

void timeSpectralStep(const QString& name, const Affinity& affinity) {
    constexpr int clusters = 5;
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    const std::vector<int> labels =
        clusterSpectrum(findSpectrum(affinity, clusters, {}), std::vector<double>(affinity.size(), 1), clusters, 1, {});
    std::printf("%-6s Wayglass      %.3f s, %.3f s of CPU\n", qPrintable(name), double(timer.nsecsElapsed()) / 1e9,
                double(std::clock() - start) / CLOCKS_PER_SEC);
    writeRaw(name + ".offsets", affinity.offsets);
    writeRaw(name + ".columns", affinity.columns);
    writeRaw(name + ".weights", affinity.weights);
    writeRaw(name + ".labels", labels);
}

void timeBothGraphs(const QString& path) {
    const BehaviourSettings settings;
    const Streams streams = readStreams({{"data", std::make_shared<Entry>(readFiles({path}))}}, settings, {});
    std::vector<Chain> chains;
    for (std::size_t person = 0; person < streams.events.size(); ++person)
        chains.push_back(countChain(streams.events[person], {}, settings));
    const HabitProfiles profiles = represent(chains, settings, {});
    timeSpectralStep("sparse",
                     similarityGraph(profiles, std::vector<double>(profiles.size(), 1), settings.neighbours, 1, {}));
    timeSpectralStep("full", fullAffinity(profiles));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "messages")
        writeRaw(arguments.value(3), messagesOfStreams(plantHabits(arguments.value(2).toInt(), 5, 1)));
    else
        timeBothGraphs(arguments.value(2));
}
