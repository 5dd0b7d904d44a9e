#include "core/learn/forest.h"

#include "core/base/dice.h"
#include "core/base/ragged.h"

#include <array>
#include <bit>
#include <cmath>

namespace wayglass {

namespace {

/// One for each bit of a word.
constexpr int binCount = 64;

struct BinnedFeature {
    /// A value's bin is the number of these that lie below it.
    std::array<float, binCount - 1> edges{};
    std::vector<std::uint8_t> bins;
};

std::vector<BinnedFeature> binFeatures(const Examples& examples, const Progress& progress) {
    constexpr std::size_t sampledValues = 1024;
    const std::size_t count = examples.rows.size();
    std::vector<BinnedFeature> binned(examples.features.width);
    // Sixteen features share a cache line.
    forEachBatch(binned.size(), 16, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t feature = begin; feature < end; ++feature) {
            std::vector<float> sample;
            for (std::size_t row = 0; row < count; row += count / sampledValues + 1)
                sample.push_back(examples.features[examples.rows[row]][feature]);
            std::ranges::sort(sample);
            for (std::size_t edge = 0; edge + 1 < binCount; ++edge) {
                const std::size_t rank = (edge + 1) * sample.size() / binCount;
                binned[feature].edges[edge] = std::midpoint(sample[std::max<std::size_t>(rank, 1) - 1], sample[rank]);
            }
            binned[feature].bins.resize(count);
        }
        for (std::size_t row = 0; row < count; ++row) {
            const std::span<const float> values = examples.features[examples.rows[row]];
            for (std::size_t feature = begin; feature < end; ++feature) {
                int bin = 0;
                for (int step = binCount / 2; step > 0; step /= 2)
                    bin += step * int(binned[feature].edges[bin + step - 1] < values[feature]);
                binned[feature].bins[row] = std::uint8_t(bin);
            }
        }
    });
    return binned;
}

class TreeGrower {
public:
    TreeGrower(const std::vector<BinnedFeature>& features, const Examples& examples, Dice dice)
        : m_features(features), m_classes(examples.classes), m_dice(dice), m_order(indicesBelow(features.size())),
          m_histogram(binCount * m_classes), m_totals(m_classes), m_left(m_classes) {
        std::vector<std::uint16_t> draws(examples.rows.size());
        for (std::size_t draw = 0; draw < draws.size(); ++draw)
            ++draws[m_dice.below(int(draws.size()))];
        for (std::uint32_t row = 0; row < draws.size(); ++row)
            if (draws[row] > 0)
                m_drawn.emplace_back(row, draws[row], examples.labels[row]);
    }

    /// A forest of one tree.
    Forest grow() {
        Forest tree{.nodes = {{}}, .importance = std::vector<double>(m_features.size())};
        std::vector<std::pair<std::uint32_t, std::span<Drawn>>> open{{0, m_drawn}};
        while (!open.empty()) {
            const auto [node, drawn] = open.back();
            open.pop_back();
            const Division division = bestDivision(drawn);
            if (division.feature < 0) {
                tree.nodes[node].next = std::uint32_t(tree.chances.size());
                for (const std::int64_t total : m_totals)
                    tree.chances.push_back(float(total) / float(m_weight));
                continue;
            }
            const BinnedFeature& feature = m_features[division.feature];
            const std::size_t left = moveLeft(drawn, feature.bins.data(), division.bin);
            const auto child = std::uint32_t(tree.nodes.size());
            tree.nodes[node] = {division.feature, feature.edges[division.bin], child};
            tree.nodes.resize(child + 2);
            tree.importance[division.feature] += division.gain;
            open.emplace_back(child + 1, drawn.subspan(left));
            open.emplace_back(child, drawn.first(left));
        }
        return tree;
    }

private:
    struct Drawn {
        std::uint32_t row;
        std::uint16_t weight;
        std::uint16_t label;
    };

    struct Division {
        int feature = -1;
        int bin = 0;
        double gain = 1e-9;
    };

    /// Unlike std::partition, it has no branch to mispredict.
    static std::size_t moveLeft(std::span<Drawn> drawn, const std::uint8_t* bins, int lastBin) {
        std::size_t left = 0;
        for (Drawn& each : drawn) {
            std::swap(each, drawn[left]);
            left += std::size_t(bins[drawn[left].row] <= lastBin);
        }
        return left;
    }

    Division bestDivision(std::span<const Drawn> drawn) {
        std::ranges::fill(m_totals, 0);
        for (const Drawn& each : drawn)
            m_totals[each.label] += each.weight;
        m_weight = std::reduce(m_totals.begin(), m_totals.end());
        m_present.clear();
        for (int label = 0; label < m_classes; ++label)
            if (m_totals[label] > 0)
                m_present.push_back(label);
        Division best;
        const int width = int(m_order.size());
        const int wanted = int(std::ceil(std::sqrt(width)));
        for (int tried = 0; m_present.size() > 1 && tried < width && (tried < wanted || best.feature < 0); ++tried) {
            std::swap(m_order[tried], m_order[tried + m_dice.below(width - tried)]);
            tryFeature(int(m_order[tried]), drawn, best);
        }
        return best;
    }

    /// Leaves the histogram empty.
    void tryFeature(int feature, std::span<const Drawn> drawn, Division& best) {
        const std::uint8_t* bins = m_features[feature].bins.data();
        std::uint32_t* histogram = m_histogram.data();
        std::uint64_t occupied = 0;
        for (const Drawn each : drawn) {
            const unsigned bin = bins[each.row];
            histogram[each.label * binCount + bin] += each.weight;
            occupied |= std::uint64_t(1) << bin;
        }
        std::ranges::fill(m_left, 0);
        const double before =
            double(std::inner_product(m_totals.begin(), m_totals.end(), m_totals.begin(), std::int64_t())) /
            double(m_weight);
        while (occupied != 0) {
            const int bin = std::countr_zero(occupied);
            occupied &= occupied - 1;
            std::int64_t weight = 0;
            std::int64_t leftSquares = 0;
            std::int64_t rightSquares = 0;
            for (const int label : m_present) {
                const std::int64_t left = m_left[label] += std::exchange(histogram[label * binCount + bin], 0);
                weight += left;
                leftSquares += left * left;
                rightSquares += (m_totals[label] - left) * (m_totals[label] - left);
            }
            if (occupied == 0)
                break;
            const double gain =
                double(leftSquares) / double(weight) + double(rightSquares) / double(m_weight - weight) - before;
            if (gain > best.gain)
                best = {feature, (bin + std::countr_zero(occupied) - 1) / 2, gain};
        }
    }

    const std::vector<BinnedFeature>& m_features;
    int m_classes;
    Dice m_dice;
    std::vector<Drawn> m_drawn;
    std::vector<std::uint32_t> m_order;
    std::vector<std::uint32_t> m_histogram;
    /// These are about the node in hand.
    std::vector<std::int64_t> m_totals;
    std::vector<std::int64_t> m_left;
    std::vector<int> m_present;
    std::int64_t m_weight = 0;
};

} // namespace

Forest Forest::grow(const Examples& examples, int trees, int seed, const Progress& progress) {
    const std::vector<BinnedFeature> binned = binFeatures(examples, progress.part(0, 0.1));
    std::vector<Forest> grown(trees);
    forEachIndex(grown.size(), 1, progress.part(0.1, 1), [&](std::size_t tree) {
        grown[tree] = TreeGrower(binned, examples, {seed, std::int64_t(tree)}).grow();
    });
    Forest forest{.classes = examples.classes, .importance = std::vector<double>(binned.size())};
    for (const Forest& tree : grown) {
        forest.roots.push_back(std::uint32_t(forest.nodes.size()));
        for (Node node : tree.nodes) {
            node.next += node.feature < 0 ? forest.chances.size() : forest.roots.back();
            forest.nodes.push_back(node);
        }
        forest.chances.insert(forest.chances.end(), tree.chances.begin(), tree.chances.end());
        std::ranges::transform(forest.importance, tree.importance, forest.importance.begin(), std::plus());
    }
    const double sum = std::accumulate(forest.importance.begin(), forest.importance.end(), 1e-300);
    for (double& share : forest.importance)
        share /= sum;
    return forest;
}

void Forest::addChances(const Features& features, std::size_t firstRow, std::span<float> sums) const {
    const float vote = 1 / float(roots.size());
    for (const std::uint32_t root : roots) {
        for (std::size_t row = 0; row < sums.size() / classes; ++row) {
            const std::span<const float> values = features[firstRow + row];
            const Node* node = &nodes[root];
            while (node->feature >= 0)
                node = &nodes[node->next + std::uint32_t(values[node->feature] > node->threshold)];
            for (int label = 0; label < classes; ++label)
                sums[row * classes + label] += vote * chances[node->next + label];
        }
    }
}

bool Forest::isSound(std::size_t width) const {
    const auto leadsOn = [&](const Node& node) {
        const std::size_t next = node.next;
        return node.feature < 0 ? next + classes <= chances.size()
                                : std::size_t(node.feature) < width && next > std::size_t(&node - nodes.data()) &&
                                      next + 1 < nodes.size();
    };
    return classes > 0 && !roots.empty() && std::ranges::max(roots) < nodes.size() && importance.size() == width &&
           std::ranges::all_of(nodes, leadsOn);
}

} // namespace wayglass
