#include "core/analysis/stays/mobility.h"
#include "core/base/rounding.h"

#include <map>

namespace wayglass {

Mobility measureMobility(const Movement& movement, std::span<const Visit> visits) {
    std::map<Code, double> weights;
    for (const Visit& visit : visits)
        weights[visit.site] += movement.hasDurations ? std::max(visit.duration(), 1) : 1;
    double total = 0;
    double placed = 0;
    MeanPosition mean;
    for (const auto& [site, weight] : weights) {
        total += weight;
        placed += movement.sites[site].position.isKnown() ? weight : 0;
        mean.add(movement.sites[site].position, weight);
    }
    double squares = 0;
    double entropy = 0;
    for (const auto& [site, weight] : weights) {
        entropy += weight / total * std::log2(total / weight);
        if (const LatLon position = movement.sites[site].position; position.isKnown())
            squares += weight * std::pow(distanceMetres(position, mean.value()), 2);
    }
    return {std::ssize(weights), placed > 0 ? std::round(std::sqrt(squares / placed)) : notANumber,
            visits.empty() ? notANumber : rounded(entropy, 1000)};
}

} // namespace wayglass
