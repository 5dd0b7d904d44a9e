#pragma once

#include "core/base/ragged.h"

namespace wayglass {

/// Sequences of words, each of which belongs to a document. Words and documents are numbered from 0.
struct Corpus {
    Ragged<std::uint32_t> sequences;
    std::vector<std::uint32_t> documentOf;
    std::size_t words = 0;
    std::size_t documents = 0;
};

struct ParagraphSettings {
    int dimensions = 96;
    /// The predicted word and those before it.
    int window = 3;
    int negatives = 5;
    int epochs = 20;
    double learningRate = 0.05;
};

inline constexpr int mostNegatives = 31;

/// PV-DM (Le and Mikolov, 2014): a document's vector plus the sum of the preceding words' vectors predicts the next
/// word, by negative sampling. Returns for each corpus its documents' vectors, one after another.
///
/// The corpora share the threads, but each is trained by one thread at a time, so a seed always gives the same vectors.
std::vector<std::vector<float>> trainParagraphVectors(const std::vector<Corpus>& corpora,
                                                      const ParagraphSettings& settings, int seed,
                                                      const Progress& progress);

} // namespace wayglass
