#include "core/learn/folds.h"

#include "core/base/ragged.h"

namespace wayglass {

Folds dealIntoFolds(std::span<const std::size_t> examplesOfPerson, int mostFolds) {
    std::vector<std::uint32_t> order = indicesBelow(examplesOfPerson.size());
    std::erase_if(order, [&](std::uint32_t person) { return examplesOfPerson[person] == 0; });
    std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t person) { return examplesOfPerson[person]; });
    Folds folds{.people = int(order.size()), .ofPerson = std::vector(examplesOfPerson.size(), -1)};
    if (folds.people < 2)
        return folds;
    folds.count = std::min(mostFolds, folds.people);
    std::vector<std::size_t> sizes(folds.count);
    for (const std::uint32_t person : order)
        sizes[folds.ofPerson[person] = int(std::ranges::min_element(sizes) - sizes.begin())] +=
            examplesOfPerson[person];
    return folds;
}

} // namespace wayglass
