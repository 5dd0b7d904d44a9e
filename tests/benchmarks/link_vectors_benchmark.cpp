// Usage: wayglass_link_vectors_benchmark FILE FOLDER. Halves the file's people by random days, and times PV-DM on two
// threads. Leaves the three corpora and the vectors in FOLDER, for link_gensim.py to train on and compare.

#include "core/analysis/link/traj2vec.h"
#include "tests/support/scratch.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <ctime>
#include <fstream>

int main(int argc, char** argv) {
    using namespace wayglass;
    const QCoreApplication application(argc, argv);
    if (argc != 3)
        return 2;
    const LinkSettings settings;
    const Sides sides =
        halve(readTrails({{"data", std::make_shared<Entry>(readFiles({argv[1]}))}}, "data", Clock(), {}),
              std::array{Cut()}, 1, {});
    const std::vector<Corpus> corpora = traj2vecSamples(sides, settings, {});
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    std::vector<std::vector<float>> vectors;
    withThreads(2, [&] { vectors = trainParagraphVectors(corpora, settings.vectors, settings.seed, {}); });
    const std::string folder = std::string(argv[2]) + '/';
    const ParagraphSettings& used = settings.vectors;
    std::ofstream(folder + "run") << double(timer.nsecsElapsed()) / 1e9 << ' '
                                  << double(std::clock() - start) / CLOCKS_PER_SEC << ' ' << used.dimensions << ' '
                                  << used.window << ' ' << used.negatives << ' ' << used.epochs << ' '
                                  << used.learningRate;
    for (std::size_t set = 0; set < corpora.size(); ++set) {
        std::ofstream text(folder + "corpus" + std::to_string(set));
        for (std::size_t sequence = 0; sequence < corpora[set].sequences.size(); ++sequence) {
            text << corpora[set].documentOf[sequence];
            for (const std::uint32_t word : corpora[set].sequences[sequence])
                text << ' ' << word;
            text << '\n';
        }
        std::ofstream(folder + "vectors" + std::to_string(set), std::ios::binary)
            .write(reinterpret_cast<const char*>(vectors[set].data()), std::ssize(vectors[set]) * 4);
    }
}
