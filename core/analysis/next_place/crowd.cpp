#include "core/analysis/next_place/crowd.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <map>

namespace wayglass {

namespace {

constexpr std::size_t mostFollowers = 12;

using CrowdKeys = std::array<std::uint64_t, Crowd::answers>;

/// A hash stands for each context, which at 64 bits confuses none in practice.
CrowdKeys crowdKeys(Code mainPlace, Code current, Second wall, Code site) {
    const auto key = [site](std::uint64_t kind, std::uint64_t first, std::uint64_t second) {
        return ((kind * 0x9E3779B97F4A7C15 + first) * 0xBF58476D1CE4E5B9 + second) * 0x94D049BB133111EB + site;
    };
    return {key(0, 0, 0),
            key(1, current, 0),
            key(2, wall % secondsPerDay / (2 * secondsPerHour), 0),
            key(3, current, wall % secondsPerWeek / secondsPerHour),
            key(4, mainPlace, 0),
            key(5, mainPlace, current)};
}

} // namespace

struct Crowd::Counts {
    using Table = boost::unordered_flat_map<std::uint64_t, std::uint32_t>;

    Table all;
    std::vector<Code> mainPlaces;
    const Histories* histories;
    /// Tells this crowd from one that stood at the same address.
    std::uint64_t serial;

    void add(Code person, Table& table) const {
        const std::span<const Stop> stops = histories->learnt(person);
        for (std::size_t next = 1; next < stops.size(); ++next)
            for (const std::uint64_t key : crowdKeys(mainPlaces[person], stops[next - 1].site,
                                                     histories->period.wall(stops[next - 1].end), stops[next].site))
                ++table[key];
    }
};

Crowd::Crowd(const Histories& histories) {
    static std::atomic<std::uint64_t> serials = 0;
    const auto counts =
        std::make_shared<Counts>(Counts::Table(), std::vector<Code>(histories.stops.size()), &histories, ++serials);
    boost::unordered_flat_map<std::pair<Code, Code>, std::pair<int, int>> steps;
    for (Code person = 0; person < histories.stops.size(); ++person) {
        std::map<Code, int> visits;
        const std::span<const Stop> stops = histories.learnt(person);
        for (int most = 0; const Stop& stop : stops) {
            if (const int count = ++visits[stop.site]; count > most)
                std::tie(most, counts->mainPlaces[person]) = std::pair(count, stop.site);
            if (&stop != stops.data())
                ++steps.try_emplace({(&stop - 1)->site, stop.site}, 0, -int(steps.size())).first->second.first;
        }
        counts->add(person, counts->all);
    }
    std::vector<std::tuple<Code, std::pair<int, int>, Code>> ranked;
    for (const auto& [ends, rank] : steps)
        ranked.emplace_back(ends.first, std::pair(-rank.first, -rank.second), ends.second);
    std::ranges::sort(ranked);
    auto next = ranked.begin();
    for (Code site = 0; site < histories.sites.size(); ++site) {
        for (; next != ranked.end() && std::get<0>(*next) == site; ++next)
            if (m_followers.items.size() < m_followers.offsets.back() + mostFollowers)
                m_followers.items.push_back(std::get<2>(*next));
        m_followers.closeList();
    }
    m_counts = counts;
}

std::array<float, Crowd::answers> Crowd::about(Code person, Code current, Second wall, Code site) const {
    // One person is asked about many times in a row.
    thread_local std::pair<std::uint64_t, Code> asker;
    thread_local Counts::Table own;
    if (const std::pair now(m_counts->serial, person); std::exchange(asker, now) != now) {
        own.clear();
        m_counts->add(person, own);
    }
    std::array<float, answers> found{};
    const CrowdKeys keys = crowdKeys(m_counts->mainPlaces[person], current, wall, site);
    for (std::size_t answer = 0; answer < answers; ++answer) {
        if (const auto all = m_counts->all.find(keys[answer]); all != m_counts->all.end()) {
            const auto theirs = own.find(keys[answer]);
            found[answer] = float(all->second - (theirs == own.end() ? 0 : theirs->second));
        }
    }
    return found;
}

} // namespace wayglass
