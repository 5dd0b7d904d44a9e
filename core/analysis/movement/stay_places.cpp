#include "core/analysis/movement/stay_places.h"

#include "core/base/tr.h"
#include "core/learn/dbscan.h"
#include "core/learn/grid_index.h"
#include "core/learn/kmeans.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace wayglass {

namespace {

/// Stays within a few metres of each other, which count as one so that a much-visited door costs no more than another.
struct Spot {
    GridIndex::Entry at;
    double stays = 0;
};

std::vector<Spot> gatherSpots(const std::vector<Stay>& stays, double cellMetres,
                              std::vector<std::uint32_t>& spotOfStay) {
    std::vector<Spot> spots;
    boost::unordered_flat_map<std::array<long long, 3>, std::uint32_t> known;
    for (const Stay& stay : stays) {
        const auto [x, y, z] = toEarthCentred(stay.position);
        const auto [spot, isNew] = known.try_emplace(
            {std::llround(x / cellMetres), std::llround(y / cellMetres), std::llround(z / cellMetres)},
            std::uint32_t(spots.size()));
        if (isNew)
            spots.push_back({{x, y, z, spot->second}});
        ++spots[spotOfStay.emplace_back(spot->second)].stays;
    }
    return spots;
}

class SpotSearch {
public:
    SpotSearch(const std::vector<Spot>& spots, double reachMetres)
        : m_spots(spots), m_reach(reachMetres), m_index(entriesOf(spots), reachMetres) {}

    double distance(std::uint32_t a, std::uint32_t b) const {
        return std::hypot(m_spots[a].at.x - m_spots[b].at.x, m_spots[a].at.y - m_spots[b].at.y,
                          m_spots[a].at.z - m_spots[b].at.z);
    }

    void operator()(std::uint32_t spot, std::vector<std::uint32_t>& near) const {
        m_index.appendNear(m_spots[spot].at, near);
        std::erase_if(near, [&](std::uint32_t other) { return distance(spot, other) > m_reach; });
    }

private:
    static std::vector<GridIndex::Entry> entriesOf(const std::vector<Spot>& spots) {
        std::vector<GridIndex::Entry> entries;
        std::ranges::transform(spots, std::back_inserter(entries), &Spot::at);
        return entries;
    }

    const std::vector<Spot>& m_spots;
    double m_reach;
    GridIndex m_index;
};

/// DBSCAN chains a whole campus into one place. So within a cluster, the densest spots that lie more than a stay's
/// radius apart each become a place, and every other spot goes to the nearest of them.
std::vector<int> clusterByDensity(const std::vector<Spot>& spots, double reachMetres, double radiusMetres,
                                  const Progress& progress) {
    const SpotSearch neighbours(spots, reachMetres);
    const std::vector<int> chains = dbscan(
        spots.size(), std::cref(neighbours), [](std::span<const std::uint32_t>) { return true; },
        progress.part(0, 0.6));
    std::vector<double> density(spots.size());
    forEachIndex(spots.size(), 1024, progress.part(0.6, 0.9), [&](std::size_t spot) {
        std::vector<std::uint32_t> near;
        neighbours(std::uint32_t(spot), near);
        for (const std::uint32_t other : near)
            density[spot] += spots[other].stays;
    });
    std::vector<std::uint32_t> order = indicesBelow(spots.size());
    std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t spot) { return density[spot]; });
    const SpotSearch around(spots, std::max(radiusMetres, reachMetres));
    std::vector<int> places(spots.size(), -1);
    std::vector<double> distances(spots.size(), INFINITY);
    std::vector<std::uint32_t> near;
    for (int count = 0; const std::uint32_t centre : order) {
        if (places[centre] >= 0)
            continue;
        near.clear();
        around(centre, near);
        for (const std::uint32_t spot : near)
            if (const double distance = around.distance(centre, spot);
                chains[spot] == chains[centre] && distance < distances[spot])
                std::tie(places[spot], distances[spot]) = std::pair(count, distance);
        ++count;
    }
    return places;
}

std::vector<int> clusterByMeans(const std::vector<Spot>& spots, int clusters, const PlaceSettings& settings,
                                const Progress& progress) {
    std::vector<float> points;
    std::vector<double> weights;
    for (const Spot& spot : spots) {
        const GridIndex::Entry& origin = spots.front().at;
        points.insert(points.end(),
                      {float(spot.at.x - origin.x), float(spot.at.y - origin.y), float(spot.at.z - origin.z)});
        weights.push_back(spot.stays);
    }
    return kMeans(points, weights, clusters, settings.seed, progress);
}

} // namespace

void findPlaces(const CleaningSettings& cleaning, const PlaceSettings& settings, Movement& movement,
                const Progress& progress) {
    if (movement.stays.empty())
        return;
    const double reach = settings.reachMetres > 0 ? settings.reachMetres : cleaning.stayRadiusMetres / 4;
    std::vector<std::uint32_t> spotOfStay;
    const std::vector<Spot> spots = gatherSpots(movement.stays, reach / 8, spotOfStay);
    const int clusters = settings.clusters > 0 ? settings.clusters : int(std::ceil(std::sqrt(double(spots.size()))));
    const std::vector<int> placeOfSpot = settings.method == PlaceMethod::Dbscan
                                             ? clusterByDensity(spots, reach, cleaning.stayRadiusMetres, progress)
                                             : clusterByMeans(spots, clusters, settings, progress);
    std::vector<Visit>& visits = movement.visits.items;
    std::vector<MeanPosition> means(std::ranges::max(placeOfSpot) + 1);
    std::vector<double> seconds(means.size());
    for (std::size_t stay = 0; stay < visits.size(); ++stay) {
        means[placeOfSpot[spotOfStay[stay]]].add(movement.stays[stay].position);
        seconds[placeOfSpot[spotOfStay[stay]]] += visits[stay].duration();
    }
    std::vector<std::uint32_t> order = indicesBelow(means.size());
    std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t place) { return seconds[place]; });
    std::vector<Code> siteOfPlace(order.size());
    for (const std::uint32_t place : order) {
        siteOfPlace[place] = Code(movement.sites.size());
        if (seconds[place] > 0)
            movement.sites.emplace_back(Tr::tr("Place %1").arg(movement.sites.size() + 1), means[place].value());
    }
    for (std::size_t stay = 0; stay < visits.size(); ++stay)
        visits[stay].site = visits[stay].room = siteOfPlace[placeOfSpot[spotOfStay[stay]]];
}

} // namespace wayglass
