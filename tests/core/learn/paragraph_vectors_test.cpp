#include "core/learn/paragraph_model.h"

#include <gtest/gtest.h>

namespace wayglass {

namespace {

/// Documents n and n + 10 draw from the same five words.
Corpus twinDocuments() {
    Corpus corpus{.words = 50, .documents = 20};
    Dice dice{1};
    for (std::uint32_t sequence = 0; sequence < 400; ++sequence) {
        for (int word = 0; word < 6; ++word)
            corpus.sequences.items.push_back(sequence % 10 * 5 + dice.below(5));
        corpus.sequences.closeList();
        corpus.documentOf.push_back(sequence % 20);
    }
    return corpus;
}

/// The paper's algorithm 2 with negative sampling, one number at a time.
void learnPlainly(ParagraphModel& model, std::uint32_t document, std::span<const std::uint32_t> words, float rate) {
    const std::size_t stride = model.stride;
    for (std::size_t position = 0; position < words.size(); ++position) {
        std::vector<float*> summed{&model.documents[document * stride]};
        for (std::size_t back = 1; back < model.window && back <= position; ++back)
            summed.push_back(&model.inputs[words[position - back] * stride]);
        std::vector<float> hidden(stride);
        for (const float* vector : summed)
            std::transform(hidden.begin(), hidden.end(), vector, hidden.begin(), std::plus());
        std::vector<std::pair<float*, float>> steps;
        for (std::size_t index = 0; index <= model.negatives; ++index) {
            const std::uint32_t word = index == 0 ? words[position] : model.drawNegative();
            float* output = &model.outputs[word * stride];
            const float predicted = 1 / (1 + std::exp(-std::inner_product(hidden.begin(), hidden.end(), output, 0.0F)));
            if (index == 0 || word != words[position])
                steps.emplace_back(output, rate * (float(index == 0) - predicted));
        }
        for (const auto& [output, step] : steps)
            for (std::size_t at = 0; at < stride; ++at) {
                for (float* vector : summed)
                    vector[at] += step * output[at];
                output[at] += step * hidden[at];
            }
    }
}

} // namespace

TEST(ParagraphVectors, VectorCodeEqualsThePlainAlgorithm) {
    const Corpus corpus = twinDocuments();
    ParagraphModel fast(corpus, {.dimensions = 45, .window = 4, .negatives = 11}, {7});
    ParagraphModel plain = fast;
    for (std::size_t sequence = 0; sequence < corpus.sequences.size(); ++sequence) {
        learnSequence(fast, corpus.documentOf[sequence], corpus.sequences[sequence], 0.05F);
        learnPlainly(plain, corpus.documentOf[sequence], corpus.sequences[sequence], 0.05F);
    }
    EXPECT_GT(std::ranges::max(fast.documents), 0.1);
    for (std::size_t at = 0; at < fast.documents.size(); ++at)
        ASSERT_NEAR(fast.documents[at], plain.documents[at], 1e-3);
}

TEST(ParagraphVectors, NegativesFollowFrequencyToTheThreeQuarters) {
    Corpus corpus{.words = 2, .documents = 1};
    corpus.sequences.items.assign(17, 0);
    corpus.sequences.items.back() = 1;
    ParagraphModel model(corpus, {}, {1});
    double rare = 0;
    for (int draw = 0; draw < 90'000; ++draw)
        rare += model.drawNegative();
    EXPECT_NEAR(rare, 10'000, 300);
}

TEST(ParagraphVectors, FindTwinsAndRepeatOnAnyNumberOfThreads) {
    const std::vector corpora(3, twinDocuments());
    const ParagraphSettings settings{.dimensions = 16};
    const auto vectors = trainParagraphVectors(corpora, settings, 1, {});
    for (const int threads : {1, 3})
        withThreads(threads, [&] { EXPECT_EQ(trainParagraphVectors(corpora, settings, 1, {}), vectors); });
    EXPECT_NE(trainParagraphVectors(corpora, settings, 2, {}), vectors);
    const auto product = [&](std::size_t a, std::size_t b) {
        const auto first = std::span(vectors[0]).subspan(16 * a, 16);
        return std::inner_product(first.begin(), first.end(), &vectors[0][16 * b], 0.0);
    };
    for (std::uint32_t a = 0; a < 10; ++a)
        EXPECT_EQ(std::ranges::max(indicesBelow(10), {}, [&](std::uint32_t b) { return product(a, b + 10); }), a);
}

} // namespace wayglass
