#pragma once

#include "core/base/dice.h"
#include "core/learn/paragraph_vectors.h"

#include <hwy/aligned_allocator.h>

namespace wayglass {

/// The state of one PV-DM model in training. Aligned so that two threads' dice never share a cache line.
struct alignas(128) ParagraphModel {
    /// Vectors are padded with zeros to a multiple of this.
    static constexpr std::size_t block = 32;

    /// One column of Walker's alias table.
    struct Alias {
        std::uint32_t keepBelow = UINT32_MAX;
        std::uint32_t otherwise = 0;
    };

    ParagraphModel(const Corpus& corpus, const ParagraphSettings& settings, Dice seeded);

    /// A word, in proportion to its frequency to the power of 3/4.
    std::uint32_t drawNegative() {
        const std::uint64_t bits = dice.next();
        const auto word = std::uint32_t(((bits >> 32) * aliases.size()) >> 32);
        const Alias alias = aliases[word];
        // Arithmetic, since a branch here would be mispredicted every other time.
        return word + (alias.otherwise - word) * std::uint32_t(std::uint32_t(bits) >= alias.keepBelow);
    }

    Dice dice;
    std::size_t stride;
    std::size_t window;
    std::size_t negatives;
    hwy::AlignedVector<float> documents;
    hwy::AlignedVector<float> inputs;
    hwy::AlignedVector<float> outputs;
    std::vector<Alias> aliases;
};

/// One step of gradient descent for each word of the sequence.
void learnSequence(ParagraphModel& model, std::uint32_t document, std::span<const std::uint32_t> words, float rate);

} // namespace wayglass
