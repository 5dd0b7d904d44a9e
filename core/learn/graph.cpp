#include "core/learn/graph.h"

#include "core/base/ragged.h"

#include <QtGlobal>

#include <igraph.h>

#include <algorithm>
#include <mutex>
#include <new>

namespace wayglass {

namespace {

void require(igraph_error_t status) {
    if (status != IGRAPH_SUCCESS)
        throw std::bad_alloc();
}

/// Owns an igraph object once `init` has filled it.
template <class T, void (*destroy)(T*)>
struct Owned {
    template <class Init, class... Arguments>
    explicit Owned(Init init, Arguments... arguments) {
        require(init(&value, arguments...));
    }

    ~Owned() { destroy(&value); }
    Q_DISABLE_COPY_MOVE(Owned)
    T value{};
};

using Integers = Owned<igraph_vector_int_t, igraph_vector_int_destroy>;
using Reals = Owned<igraph_vector_t, igraph_vector_destroy>;

/// A graph, with igraph's random numbers and error handler, which may be global, held for as long as it lives.
class Graph {
public:
    Graph(std::size_t nodes, std::span<const Edge> edges, unsigned seed)
        : m_lock(mutex()), m_graph(igraph_empty, igraph_integer_t(nodes), false),
          m_weights(igraph_vector_init, std::ssize(edges)) {
        igraph_set_error_handler(igraph_error_handler_ignore);
        igraph_rng_seed(igraph_rng_default(), seed);
        Integers ends(igraph_vector_int_init, 2 * std::ssize(edges));
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            VECTOR(ends.value)[2 * edge] = edges[edge].a;
            VECTOR(ends.value)[2 * edge + 1] = edges[edge].b;
            VECTOR(m_weights.value)[edge] = edges[edge].weight;
        }
        require(igraph_add_edges(&m_graph.value, &ends.value, nullptr));
    }

    const igraph_t* get() const { return &m_graph.value; }

    const igraph_vector_t* weights() const { return &m_weights.value; }

private:
    static std::mutex& mutex() {
        static std::mutex shared;
        return shared;
    }

    std::scoped_lock<std::mutex> m_lock;
    Owned<igraph_t, igraph_destroy> m_graph;
    Reals m_weights;
};

std::vector<int> toVector(const Integers& integers) {
    return {integers.value.stor_begin, integers.value.end};
}

} // namespace

std::vector<int> findCommunities(std::size_t nodes, std::span<const Edge> edges, double resolution, unsigned seed) {
    if (edges.empty())
        return findComponents(nodes, edges);
    const Graph graph(nodes, edges, seed);
    Reals strengths(igraph_vector_init, 0);
    require(igraph_strength(graph.get(), &strengths.value, igraph_vss_all(), IGRAPH_ALL, true, graph.weights()));
    Integers membership(igraph_vector_int_init, 0);
    igraph_integer_t count = 0;
    require(igraph_community_leiden(graph.get(), graph.weights(), &strengths.value,
                                    resolution / igraph_vector_sum(&strengths.value), 0.01, false, 3, &membership.value,
                                    &count, nullptr));
    return toVector(membership);
}

std::vector<int> findComponents(std::size_t nodes, std::span<const Edge> edges) {
    const Graph graph(nodes, edges, 0);
    Integers membership(igraph_vector_int_init, 0);
    require(igraph_connected_components(graph.get(), &membership.value, nullptr, nullptr, IGRAPH_WEAK));
    return toVector(membership);
}

std::vector<std::vector<int>> findShortestPaths(std::size_t nodes, std::span<const Edge> edges,
                                                std::span<const Edge> wanted, const Progress& progress) {
    const Ragged<std::uint32_t> bySource =
        groupIndices(wanted.size(), nodes, [&](std::size_t index) { return wanted[index].a; });
    const Graph graph(nodes, edges, 0);
    igraph_set_warning_handler(igraph_warning_handler_ignore);
    std::vector<std::vector<int>> paths(wanted.size());
    Integers parents(igraph_vector_int_init, 0);
    for (std::size_t source = 0; source < nodes; ++source) {
        if (bySource[source].empty())
            continue;
        progress.check();
        require(igraph_get_shortest_paths_dijkstra(graph.get(), nullptr, nullptr, igraph_integer_t(source),
                                                   igraph_vss_all(), graph.weights(), IGRAPH_ALL, &parents.value,
                                                   nullptr));
        for (const std::uint32_t index : bySource[source]) {
            // The source's parent is -1, and that of a node out of reach -2.
            for (igraph_integer_t node = wanted[index].b; node >= 0 && VECTOR(parents.value)[node] > -2;
                 node = VECTOR(parents.value)[node])
                paths[index].push_back(int(node));
            std::ranges::reverse(paths[index]);
        }
    }
    return paths;
}

std::vector<Point> placeByForces(std::size_t nodes, std::span<const Edge> edges, const Progress& progress) {
    const Graph graph(nodes, edges, 1);
    Owned<igraph_matrix_t, igraph_matrix_destroy> positions(igraph_matrix_init, 0, 0);
    // In rounds that cool step by step, so that a cancel is noticed between them.
    constexpr int rounds = 10;
    for (int round = 0; round < rounds; ++round) {
        progress.check();
        const double temperature = std::sqrt(double(nodes)) * std::pow(0.6, round);
        require(igraph_layout_fruchterman_reingold(graph.get(), &positions.value, round > 0, nodes > 1000 ? 12 : 40,
                                                   temperature, IGRAPH_LAYOUT_AUTOGRID, graph.weights(), nullptr,
                                                   nullptr, nullptr, nullptr));
    }
    std::vector<Point> points(nodes);
    for (std::size_t node = 0; node < nodes; ++node)
        points[node] = {MATRIX(positions.value, node, 0), MATRIX(positions.value, node, 1)};
    return points;
}

} // namespace wayglass
