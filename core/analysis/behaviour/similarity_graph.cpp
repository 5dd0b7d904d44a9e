#include "core/analysis/behaviour/similarity_graph.h"

#include <random>

namespace wayglass {

namespace {

constexpr std::size_t searchTrees = 8;
/// A leaf holds up to this many times the neighbours that are wanted.
constexpr std::size_t leafFactor = 6;
constexpr std::size_t widthNeighbour = 7;
/// An outlier that hangs by a thread would otherwise take a whole cluster for itself.
constexpr float weakestLink = 0.001F;

/// Halves the people again and again, by which of two of them they are nearer to.
void splitIntoLeaves(const Profiles& profiles, std::span<SimilarPerson> people, std::size_t leafSize,
                     std::mt19937& random, Ragged<Code>& leaves) {
    if (people.size() <= leafSize) {
        std::ranges::transform(people, std::back_inserter(leaves.items), &SimilarPerson::person);
        return leaves.closeList();
    }
    const Code left = people[random() % people.size()].person;
    const Code right = people[random() % people.size()].person;
    for (SimilarPerson& each : people)
        each.divergence = profiles.divergence(each.person, left) - profiles.divergence(each.person, right);
    std::ranges::sort(people);
    splitIntoLeaves(profiles, people.first(people.size() / 2), leafSize, random, leaves);
    splitIntoLeaves(profiles, people.subspan(people.size() / 2), leafSize, random, leaves);
}

/// Keeps the nearest in a list that is in rising order.
void offerSimilar(std::span<SimilarPerson> nearest, SimilarPerson offered) {
    if (offered.divergence > nearest.back().divergence)
        return;
    const auto place = std::ranges::lower_bound(nearest, offered);
    if (place == nearest.end() || place->person == offered.person)
        return;
    std::shift_right(place, nearest.end(), 1);
    *place = offered;
}

} // namespace

Ragged<SimilarPerson> findSimilar(const Profiles& profiles, std::size_t count, unsigned seed,
                                  const Progress& progress) {
    const std::size_t size = profiles.size();
    count = std::min(count, size - 1);
    const bool isExact = size <= searchTrees * leafFactor * std::max<std::size_t>(count, 20);
    std::vector<Ragged<Code>> trees(isExact ? 1 : searchTrees);
    forEachIndex(trees.size(), 1, progress.part(0, 0.3), [&](std::size_t tree) {
        std::vector<SimilarPerson> people;
        for (Code person = 0; person < size; ++person)
            people.emplace_back(0, person);
        std::mt19937 random(seed * searchTrees + tree);
        splitIntoLeaves(profiles, people, isExact ? size : leafFactor * std::max<std::size_t>(count, 20), random,
                        trees[tree]);
    });
    Ragged<SimilarPerson> nearest{std::vector<SimilarPerson>(size * count, {INFINITY})};
    for (std::size_t person = 1; person <= size; ++person)
        nearest.offsets.push_back(person * count);
    for (std::size_t tree = 0; tree < trees.size(); ++tree) {
        const double done = 0.3 + 0.7 * double(tree) / double(trees.size());
        forEachIndex(trees[tree].size(), 1, progress.part(done, done), [&](std::size_t index) {
            const std::span<const Code> leaf = trees[tree][index];
            const Profiles near = profiles.subset(leaf);
            for (std::size_t a = 0; a < leaf.size(); ++a) {
                progress.check();
                for (std::size_t b = 0; b < a; ++b) {
                    const float divergence = near.divergence(a, b);
                    offerSimilar(nearest[leaf[a]], {divergence, leaf[b]});
                    offerSimilar(nearest[leaf[b]], {divergence, leaf[a]});
                }
            }
        });
    }
    return nearest;
}

Affinity similarityGraph(const Profiles& profiles, std::span<const double> weights, int neighbours, unsigned seed,
                         const Progress& progress) {
    const Ragged<SimilarPerson> nearest = findSimilar(profiles, neighbours, seed, progress.part(0, 0.9));
    const std::size_t count = nearest[0].size();
    std::vector<float> widths;
    for (std::size_t person = 0; count > 0 && person < profiles.size(); ++person)
        widths.push_back(
            std::sqrt(std::max(nearest[person][std::min(widthNeighbour - 1, count / 4)].divergence, 1e-12F)));
    const Ragged<Code> chosenBy = groupIndices(nearest.items.size(), profiles.size(),
                                               [&](std::size_t link) { return nearest.items[link].person; });
    using Link = std::pair<Code, float>;
    const Ragged<Link> links = buildLists<Link>(profiles.size(), 256, progress.part(0.9, 1), [&] {
        return [&, own = std::vector<Link>()](std::size_t person, std::vector<Link>& all) mutable {
            const auto link = [&](Code other, float divergence) {
                const float similarity =
                    std::max(std::exp(-divergence / (widths[person] * widths[other])), weakestLink);
                own.emplace_back(other, similarity * float(std::sqrt(weights[person] * weights[other])));
            };
            own.clear();
            if (weights[person] > 1)
                own.emplace_back(person, weights[person] - 1);
            for (const SimilarPerson& other : nearest[person])
                link(other.person, other.divergence);
            for (const Code chooser : chosenBy[person])
                link(Code(chooser / count), nearest.items[chooser].divergence);
            sortUnique(own);
            all.insert(all.end(), own.begin(), own.end());
        };
    });
    Affinity affinity{links.offsets};
    std::ranges::transform(links.items, std::back_inserter(affinity.columns), &Link::first);
    std::ranges::transform(links.items, std::back_inserter(affinity.weights), &Link::second);
    return affinity;
}

} // namespace wayglass
