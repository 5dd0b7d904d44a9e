#include "core/learn/hierarchy.h"

#include "core/base/ragged.h"

#include <cmath>

namespace wayglass {

std::vector<Merge> mergeByAverage(std::vector<std::vector<double>> similarities) {
    std::vector<std::uint32_t> open = indicesBelow(similarities.size());
    std::vector<std::uint32_t> names = open;
    std::vector<double> sizes(open.size(), 1);
    std::vector<Merge> merges;
    while (open.size() > 1) {
        Merge best{.similarity = -INFINITY};
        for (auto a = open.begin(); a != open.end(); ++a)
            for (auto b = a + 1; b != open.end(); ++b)
                if (similarities[*a][*b] > best.similarity)
                    best = {*a, *b, similarities[*a][*b]};
        std::erase(open, best.b);
        for (const std::uint32_t other : open)
            similarities[other][best.a] = similarities[best.a][other] =
                std::lerp(similarities[best.a][other], similarities[best.b][other],
                          sizes[best.b] / (sizes[best.a] + sizes[best.b]));
        sizes[best.a] += sizes[best.b];
        merges.emplace_back(names[best.a], names[best.b], best.similarity);
        names[best.a] = std::uint32_t(names.size() + merges.size() - 1);
    }
    return merges;
}

std::vector<int> cutHierarchy(const std::vector<Merge>& merges, std::size_t clusters) {
    const std::size_t objects = merges.size() + 1;
    std::vector<int> labels(objects + merges.size());
    for (std::size_t undone = 1; undone < objects; ++undone) {
        const std::size_t cluster = labels.size() - undone;
        labels[merges[cluster - objects].a] = labels[cluster];
        labels[merges[cluster - objects].b] = undone < clusters ? int(undone) : labels[cluster];
    }
    labels.resize(objects);
    return labels;
}

} // namespace wayglass
