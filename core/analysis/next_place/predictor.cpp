#include "core/analysis/next_place/predictor.h"

namespace wayglass {

namespace {

/// Older stops no longer say where somebody goes, and would make a long history take quadratic time.
constexpr std::size_t longestMarkovMemory = 2000;

/// In the order of their first mention, so that ties do not depend on how places are numbered.
Guesses countPlaces(std::span<const Stop> path, std::optional<Code> after) {
    thread_local std::vector<std::uint32_t> slots;
    Guesses counts;
    for (std::size_t index = path.size() - std::min(path.size(), longestMarkovMemory); index < path.size(); ++index) {
        if (after && (index == 0 || path[index - 1].site != *after))
            continue;
        const Code site = path[index].site;
        slots.resize(std::max<std::size_t>(slots.size(), site + 1));
        if (slots[site] >= counts.size() || counts[slots[site]].site != site) {
            slots[site] = std::uint32_t(counts.size());
            counts.emplace_back(site);
        }
        ++counts[slots[site]].probability;
    }
    rankGuesses(counts, path.back().site);
    return counts;
}

} // namespace

void rankGuesses(Guesses& guesses, Code current) {
    std::erase_if(guesses, [&](const Guess& guess) { return guess.site == current; });
    float sum = 0;
    for (const Guess& guess : guesses)
        sum += guess.probability;
    std::ranges::stable_sort(guesses, std::greater(), &Guess::probability);
    guesses.resize(std::min(guesses.size(), mostGuesses));
    for (Guess& guess : guesses)
        guess.probability /= std::max(sum, 1e-30F);
}

void fillWithUsualPlaces(Guesses& guesses, std::span<const Stop> path) {
    const bool isFirstResort = guesses.empty();
    for (const Guess& usual : guesses.size() < mostGuesses ? countPlaces(path, std::nullopt) : Guesses())
        if (guesses.size() < mostGuesses && !std::ranges::contains(guesses, usual.site, &Guess::site))
            guesses.emplace_back(usual.site, isFirstResort ? usual.probability : 0);
}

std::vector<Guesses> MarkovPredictor::predict(Code /*person*/, std::span<const Stop> path, std::size_t from) const {
    std::vector<Guesses> all;
    for (std::size_t count = from; count <= path.size(); ++count)
        fillWithUsualPlaces(all.emplace_back(countPlaces(path.first(count), path[count - 1].site)), path.first(count));
    return all;
}

} // namespace wayglass
