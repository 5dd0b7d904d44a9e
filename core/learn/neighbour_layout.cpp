#include "core/learn/neighbour_layout.h"

#include "core/base/dice.h"

#include <algorithm>

namespace wayglass {

std::vector<Point> layOutNeighbours(std::vector<Point> points, const std::vector<Attraction>& attractions, int seed,
                                    const Progress& progress) {
    constexpr int epochs = 120;
    constexpr int repulsions = 4;
    Dice dice{seed};
    for (Point& point : points)
        point = point * 20 + Point{dice.unit(), dice.unit()} * 0.1;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        progress.advance(double(epoch) / epochs);
        const double rate = 1 - double(epoch) / epochs;
        for (const auto& [a, b, strength] : attractions) {
            if (!dice.chance(strength))
                continue;
            const Point apart = points[a] - points[b];
            const Point pull = apart * (rate * std::min(0.5, 2 / (1 + dot(apart, apart))));
            points[a] = points[a] - pull;
            points[b] = points[b] + pull;
            for (int repulsion = 0; repulsion < repulsions; ++repulsion) {
                Point& moved = points[repulsion % 2 ? a : b];
                const Point away = moved - points[dice.below(int(points.size()))];
                const double square = dot(away, away);
                moved = moved + away * (rate * 2 / ((0.1 + square) * (1 + square)));
            }
        }
    }
    return points;
}

} // namespace wayglass
