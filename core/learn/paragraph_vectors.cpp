#include "core/learn/paragraph_model.h"

#include <cmath>

namespace wayglass {

namespace {

std::vector<ParagraphModel::Alias> aliasTable(const Corpus& corpus) {
    std::vector<double> weights(corpus.words);
    for (const std::uint32_t word : corpus.sequences.items)
        ++weights[word];
    double total = 0;
    for (double& weight : weights)
        total += weight = std::pow(weight, 0.75);
    std::vector<ParagraphModel::Alias> aliases(corpus.words);
    std::vector<std::uint32_t> light;
    std::vector<std::uint32_t> heavy;
    for (std::uint32_t word = 0; word < corpus.words; ++word) {
        weights[word] *= double(corpus.words) / total;
        aliases[word].otherwise = word;
        (weights[word] < 1 ? light : heavy).push_back(word);
    }
    while (!light.empty() && !heavy.empty()) {
        const std::uint32_t word = light.back();
        const std::uint32_t donor = heavy.back();
        light.pop_back();
        aliases[word] = {std::uint32_t(std::max(0.0, weights[word]) * UINT32_MAX), donor};
        weights[donor] -= 1 - weights[word];
        if (weights[donor] < 1) {
            heavy.pop_back();
            light.push_back(donor);
        }
    }
    return aliases;
}

/// In a fresh order each time, or the documents that come last would always have the last word.
void learnEpoch(ParagraphModel& model, const Corpus& corpus, const ParagraphSettings& settings, int epoch,
                const Progress& progress) {
    std::vector<std::uint32_t> order = indicesBelow(corpus.sequences.size());
    for (std::size_t left = order.size(); left > 1; --left)
        std::swap(order[left - 1], order[model.dice.below(int(left))]);
    for (std::size_t done = 0; done < order.size(); ++done) {
        progress.check();
        const double remaining = 1 - (epoch + double(done) / double(order.size())) / settings.epochs;
        learnSequence(model, corpus.documentOf[order[done]], corpus.sequences[order[done]],
                      float(settings.learningRate * std::max(remaining, 0.002)));
    }
}

} // namespace

ParagraphModel::ParagraphModel(const Corpus& corpus, const ParagraphSettings& settings, Dice seeded)
    : dice(seeded), stride((settings.dimensions + block - 1) / block * block), window(settings.window),
      negatives(std::min(settings.negatives, mostNegatives)), documents(corpus.documents * stride),
      inputs(corpus.words * stride), outputs(corpus.words * stride), aliases(aliasTable(corpus)) {
    for (hwy::AlignedVector<float>* vectors : {&documents, &inputs})
        for (std::size_t first = 0; first < vectors->size(); first += stride)
            for (int dimension = 0; dimension < settings.dimensions; ++dimension)
                (*vectors)[first + dimension] = float((dice.unit() - 0.5) / settings.dimensions);
}

std::vector<std::vector<float>> trainParagraphVectors(const std::vector<Corpus>& corpora,
                                                      const ParagraphSettings& settings, int seed,
                                                      const Progress& progress) {
    std::vector<ParagraphModel> models;
    for (const Corpus& corpus : corpora)
        models.emplace_back(corpus, settings, Dice{seed, std::ssize(models)});
    // The models take turns by epoch, which keeps two cores busy with three of them.
    const std::size_t turns = models.size() * settings.epochs;
    const std::size_t atOnce = std::min(models.size(), pipelineLanes() / 2);
    for (std::size_t first = 0; first < turns; first += atOnce) {
        const double done = double(first) / double(turns);
        forEachIndex(std::min(atOnce, turns - first), 1, progress.part(done, done), [&](std::size_t offset) {
            const std::size_t index = (first + offset) % models.size();
            learnEpoch(models[index], corpora[index], settings, int((first + offset) / models.size()), progress);
        });
    }
    std::vector<std::vector<float>> vectors;
    for (const ParagraphModel& model : models) {
        std::vector<float>& unpadded = vectors.emplace_back();
        for (auto row = model.documents.begin(); row != model.documents.end(); row += model.stride)
            unpadded.insert(unpadded.end(), row, row + settings.dimensions);
    }
    return vectors;
}

} // namespace wayglass
