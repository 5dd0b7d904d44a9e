#pragma once

#include "core/analysis/next_place/histories.h"

namespace wayglass {

struct Guess {
    Code site = 0;
    float probability = 0;
};

/// The likeliest first.
using Guesses = std::vector<Guess>;

inline constexpr std::size_t mostGuesses = 10;

/// A trained method. The histories must outlive it, and any thread may use it.
class Predictor {
public:
    Predictor() = default;
    virtual ~Predictor() = default;
    Q_DISABLE_COPY_MOVE(Predictor)

    /// What follows the first n stops of a person's path, for each n from `from`, which is at least 1, to all of them.
    virtual std::vector<Guesses> predict(Code person, std::span<const Stop> path, std::size_t from) const = 0;
};

/// First order, and updated after each visit. A place that has led nowhere yet leads to the most visited.
class MarkovPredictor : public Predictor {
public:
    std::vector<Guesses> predict(Code person, std::span<const Stop> path, std::size_t from) const override;
};

/// Scales weights to add up to 1, sorts them, and keeps the first few that are not the current place.
void rankGuesses(Guesses& guesses, Code current);

/// Adds the places that a path has been to most, without a probability, while there is room.
void fillWithUsualPlaces(Guesses& guesses, std::span<const Stop> path);

} // namespace wayglass
