#include "core/learn/pattern_tree.h"

#include <cmath>

namespace wayglass {

namespace {

class PrefixSpan {
public:
    /// What is left of a sequence after a prefix's first occurrence.
    struct Rest {
        std::uint32_t sequence;
        std::uint32_t from;
    };

    const std::vector<Sequence>& sequences;
    std::size_t leastCount;
    const Progress& progress;
    std::vector<PatternTree::Node> nodes{1};

    /// False once there are too many patterns.
    bool grow(std::size_t parent, std::span<const Rest> rests, std::size_t itemsLeft) {
        progress.check();
        std::vector<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>> found;
        for (const auto& [sequence, from] : rests)
            for (std::uint32_t index = from; index < sequences[sequence].size(); ++index)
                found.emplace_back(sequences[sequence][index], sequence, index + 1);
        std::ranges::sort(found);
        std::vector<Rest> projected;
        for (auto next = found.begin(); next != found.end();) {
            const std::uint32_t item = std::get<0>(*next);
            for (projected.clear(); next != found.end() && std::get<0>(*next) == item; ++next)
                if (projected.empty() || projected.back().sequence != std::get<1>(*next))
                    projected.emplace_back(std::get<1>(*next), std::get<2>(*next));
            if (projected.size() < leastCount)
                continue;
            nodes[parent].children.push_back(std::uint32_t(nodes.size()));
            nodes.emplace_back(item, double(projected.size()) / double(sequences.size()));
            if (nodes.size() > PatternTree::mostNodes ||
                (itemsLeft > 1 && !grow(nodes.size() - 1, projected, itemsLeft - 1)))
                return false;
        }
        std::ranges::stable_sort(nodes[parent].children, std::greater(),
                                 [&](std::uint32_t child) { return nodes[child].support; });
        return true;
    }
};

} // namespace

PatternTree::PatternTree(const std::vector<Sequence>& sequences, double leastSupport, std::size_t longest,
                         const Progress& progress) {
    std::vector<PrefixSpan::Rest> all;
    for (std::uint32_t sequence = 0; sequence < sequences.size(); ++sequence)
        all.emplace_back(sequence, 0);
    for (auto count = std::max<std::size_t>(std::size_t(std::ceil(leastSupport * double(all.size()) - 1e-9)), 1);;
         count += count / 2 + 1) {
        if (PrefixSpan miner{sequences, count, progress}; miner.grow(0, all, longest)) {
            m_nodes = std::move(miner.nodes);
            return;
        }
        m_wasPruned = true;
    }
}

const PatternTree::Node* PatternTree::child(const Node& parent, std::uint32_t item) const {
    const auto found = std::ranges::find(parent.children, item, [&](std::uint32_t node) { return m_nodes[node].item; });
    return found == parent.children.end() ? nullptr : &m_nodes[*found];
}

double PatternTree::score(std::span<const std::uint32_t> path, double beta, const Node*& end) const {
    double sum = 0;
    end = &root();
    for (const std::uint32_t item : path) {
        end = child(*end, item);
        if (!end)
            return 0;
        sum = beta * sum + end->support;
    }
    return sum;
}

std::vector<Sequence> PatternTree::maximalPatterns(std::size_t most) const {
    std::vector<std::pair<double, Sequence>> leaves;
    std::vector<std::pair<const Node*, Sequence>> open{{&root(), {}}};
    while (!open.empty()) {
        const auto [node, pattern] = std::move(open.back());
        open.pop_back();
        if (node->children.empty() && !pattern.empty())
            leaves.emplace_back(node->support, pattern);
        for (const std::uint32_t next : node->children)
            open.emplace_back(&m_nodes[next], pattern).second.push_back(m_nodes[next].item);
    }
    // A pattern can only lie within a longer one, so those come first.
    std::ranges::sort(leaves, std::greater(), [](const auto& leaf) {
        return std::tuple(leaf.second.size(), leaf.first, std::cref(leaf.second).get());
    });
    std::vector<Sequence> maximal;
    for (const auto& [support, pattern] : leaves)
        if (maximal.size() < most && std::ranges::none_of(maximal, [&](const Sequence& kept) {
                return longestCommonSubsequence(kept, pattern) == pattern.size();
            }))
            maximal.push_back(pattern);
    return maximal;
}

std::size_t longestCommonSubsequence(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) {
    thread_local std::vector<std::size_t> row;
    row.assign(b.size() + 1, 0);
    for (const std::uint32_t item : a)
        for (std::size_t index = 1, diagonal = 0; index <= b.size(); ++index)
            diagonal =
                std::exchange(row[index], item == b[index - 1] ? diagonal + 1 : std::max(row[index], row[index - 1]));
    return row.back();
}

} // namespace wayglass
