#include "core/analysis/behaviour/embedding.h"

#include <numbers>
#include <random>

namespace wayglass {

namespace {

constexpr int unfoldingRounds = 120;
constexpr int pullsPerRound = 2;
constexpr int pushesPerRound = 6;
constexpr double startRadius = 7;
/// Panels and figures are wider than tall.
constexpr double startStretch = 2.2;

/// Each spectral axis points another way round a circle, so that no two clusters start on top of each other.
std::vector<Point> startOfEmbedding(const SpectralClusters& found, std::minstd_rand& random) {
    const int axes = int(std::min(found.partition.size(), found.spectrum.vectors.size()));
    const std::vector<float> points = spectralPoints(found.spectrum, axes);
    std::vector<Point> positions(found.graph.size());
    const auto jitter = [&] { return double(random() % 1024) / 1024 - 0.5; };
    for (std::size_t node = 0; node < positions.size(); ++node) {
        positions[node] = {jitter(), jitter()};
        for (int axis = 0; axis < axes; ++axis) {
            const double angle = 2 * std::numbers::pi * axis / std::max(axes, 3);
            positions[node].x += startRadius * points[node * axes + axis] * std::cos(angle);
            positions[node].y += startRadius * points[node * axes + axis] * std::sin(angle);
        }
    }
    return positions;
}

/// Turns the picture so that it is widest from left to right, as its panel is.
void layFlat(std::vector<Point>& positions) {
    Point mean;
    for (const Point position : positions)
        mean = {mean.x + position.x / double(positions.size()), mean.y + position.y / double(positions.size())};
    double mixed = 0;
    double excess = 0;
    for (Point& position : positions) {
        position = {position.x - mean.x, position.y - mean.y};
        mixed += 2 * position.x * position.y;
        excess += position.x * position.x - position.y * position.y;
    }
    const double angle = std::atan2(mixed, excess) / 2;
    for (Point& position : positions)
        position = {position.x * std::cos(angle) + position.y * std::sin(angle),
                    position.y * std::cos(angle) - position.x * std::sin(angle)};
}

} // namespace

std::vector<Point> unfoldEmbedding(const SpectralClusters& found, unsigned seed, const Progress& progress) {
    std::minstd_rand random(seed);
    std::vector<Point> positions = startOfEmbedding(found, random);
    layFlat(positions);
    for (Point& position : positions)
        position.x *= startStretch;
    const Affinity& graph = found.graph;
    const auto below = [&](std::size_t count) { return std::uint64_t(random()) * count >> 31; };
    for (int round = 0; round < unfoldingRounds; ++round) {
        progress.advance(double(round) / unfoldingRounds);
        const double rate = 0.5 * (1 - double(round) / unfoldingRounds);
        for (std::size_t node = 0; node < positions.size(); ++node) {
            const std::size_t links = graph.offsets[node + 1] - graph.offsets[node];
            Point step;
            for (int draw = links > 0 ? 0 : pullsPerRound; draw < pullsPerRound + pushesPerRound; ++draw) {
                const bool pulls = draw < pullsPerRound;
                const std::size_t link = pulls ? graph.offsets[node] + below(links) : 0;
                const Point other = positions[pulls ? graph.columns[link] : below(positions.size())];
                const Point away{positions[node].x - other.x, positions[node].y - other.y};
                const double square = away.x * away.x + away.y * away.y;
                const double force =
                    (pulls ? -std::min(graph.weights[link], 1.0F) : 1 / (0.05 + square)) / (1 + square);
                step = {step.x + force * away.x, step.y + force * away.y};
            }
            positions[node] = {positions[node].x + rate * step.x, positions[node].y + rate * step.y};
        }
    }
    layFlat(positions);
    return positions;
}

} // namespace wayglass
