#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace wayglass {

/// Who is held out together.
struct Folds {
    /// Zero where there are fewer than two people.
    int count = 0;
    /// Those who have examples.
    int people = 0;
    /// Negative for whoever is never held out.
    std::vector<int> ofPerson;
};

/// Each person with examples goes to the fold with the fewest so far, those with most first.
Folds dealIntoFolds(std::span<const std::size_t> examplesOfPerson, int mostFolds);

} // namespace wayglass
