#pragma once

#include "core/base/ragged.h"

namespace wayglass {

using Sequence = std::vector<std::uint32_t>;

/// The frequent subsequences of some sequences, as a tree of their prefixes, by PrefixSpan (Pei and others 2001).
class PatternTree {
public:
    struct Node {
        std::uint32_t item = 0;
        /// The share of the sequences that hold the pattern from the root to here.
        double support = 1;
        /// The best supported first.
        std::vector<std::uint32_t> children;
    };

    static constexpr std::size_t mostNodes = 20'000;

    PatternTree() = default;
    /// Where there would be more than `mostNodes` patterns, the least support is raised until there are not.
    PatternTree(const std::vector<Sequence>& sequences, double leastSupport, std::size_t longest,
                const Progress& progress);

    const Node& root() const { return m_nodes.front(); }

    const Node& operator[](std::uint32_t node) const { return m_nodes[node]; }

    /// Null if there is none.
    const Node* child(const Node& parent, std::uint32_t item) const;

    bool wasPruned() const { return m_wasPruned; }

    /// The sum of each item's support, discounted by `beta` for each item after it; 0 unless the whole path is a
    /// pattern. `end` is set to its last node, or to null.
    double score(std::span<const std::uint32_t> path, double beta, const Node*& end) const;

    /// The weightiest of the patterns that lie within no other.
    std::vector<Sequence> maximalPatterns(std::size_t most) const;

private:
    std::vector<Node> m_nodes{1};
    bool m_wasPruned = false;
};

std::size_t longestCommonSubsequence(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b);

} // namespace wayglass
