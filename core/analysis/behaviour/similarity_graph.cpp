#include "core/analysis/behaviour/similarity_graph.h"

#include <random>

namespace wayglass {

namespace {

constexpr std::size_t searchTrees = 8;
/// A leaf holds up to this many times the neighbours that are wanted.
constexpr std::size_t leafFactor = 6;
constexpr std::size_t widthNeighbour = 7;
/// Of the mean divergence between people.
constexpr double narrowestKernel = 0.15;
/// An outlier that hangs by a thread would otherwise take a whole cluster for itself.
constexpr float weakestLink = 0.001F;

/// Halves the people again and again, by which of two of them they are nearer to.
void splitIntoLeaves(const HabitProfiles& profiles, std::span<SimilarPerson> people, std::size_t leafSize,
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

/// `count` others for each person, at random.
Ragged<SimilarPerson> drawStrangers(const HabitProfiles& profiles, std::size_t count, unsigned seed,
                                    const Progress& progress) {
    return buildLists<SimilarPerson>(profiles.size(), 256, progress, [&] {
        return [&](std::size_t person, std::vector<SimilarPerson>& drawn) {
            std::mt19937 random(seed * profiles.size() + person);
            for (std::size_t draw = 0; draw < count; ++draw) {
                const auto other = Code((person + 1 + random() % (profiles.size() - 1)) % profiles.size());
                drawn.emplace_back(profiles.divergence(person, other), other);
            }
        };
    });
}

/// For each person, the items of the lists that name them.
Ragged<Code> choosersIn(const Ragged<SimilarPerson>& lists) {
    return groupIndices(lists.items.size(), lists.size(), [&](std::size_t item) { return lists.items[item].person; });
}

class Kernel {
public:
    Kernel(const Ragged<SimilarPerson>& nearest, const Ragged<SimilarPerson>& strangers) {
        const std::size_t count = nearest[0].size();
        for (std::size_t person = 0; count > 0 && person < nearest.size(); ++person)
            m_widths.push_back(std::sqrt(nearest[person][std::min(widthNeighbour - 1, count / 4)].divergence));
        for (const SimilarPerson& stranger : strangers.items)
            m_narrowest += narrowestKernel * stranger.divergence / double(strangers.items.size());
    }

    float operator()(std::size_t a, std::size_t b, float divergence) const {
        return std::exp(-divergence / std::max(m_widths[a] * m_widths[b], float(m_narrowest)));
    }

private:
    std::vector<float> m_widths;
    double m_narrowest = 1e-20;
};

} // namespace

Ragged<SimilarPerson> findSimilar(const HabitProfiles& profiles, std::size_t count, unsigned seed,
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
            const HabitProfiles near = profiles.subset(leaf);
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

Affinity similarityGraph(const HabitProfiles& profiles, std::span<const double> weights, int neighbours, unsigned seed,
                         const Progress& progress) {
    const Ragged<SimilarPerson> nearest = findSimilar(profiles, neighbours, seed, progress.part(0, 0.8));
    const Ragged<SimilarPerson> strangers = drawStrangers(profiles, nearest[0].size(), seed, progress.part(0.8, 0.9));
    const Kernel kernel(nearest, strangers);
    const Ragged<Code> nearestOf = choosersIn(nearest);
    const Ragged<Code> strangerOf = choosersIn(strangers);
    using Link = std::pair<Code, float>;
    const Ragged<Link> links = buildLists<Link>(profiles.size(), 256, progress.part(0.9, 1), [&] {
        return [&, own = std::vector<Link>()](std::size_t person, std::vector<Link>& all) mutable {
            const auto link = [&](Code other, float divergence, bool isNear) {
                if (const float similarity = kernel(person, other, divergence); isNear || similarity > weakestLink)
                    own.emplace_back(other, std::max(similarity, weakestLink) *
                                                float(std::sqrt(weights[person] * weights[other])));
            };
            own.clear();
            if (weights[person] > 1)
                own.emplace_back(person, weights[person] - 1);
            for (const auto& [chosen, choosers] : {std::pair{&nearest, &nearestOf}, {&strangers, &strangerOf}}) {
                for (const SimilarPerson& other : (*chosen)[person])
                    link(other.person, other.divergence, chosen == &nearest);
                for (const Code item : (*choosers)[person])
                    link(Code(item / nearest[0].size()), chosen->items[item].divergence, chosen == &nearest);
            }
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
