#include "core/analysis/link/profiles.h"

#include "core/analysis/link/cell_grid.h"
#include "core/base/dice.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace wayglass {

namespace {

/// A term's key, and the day or record that it is counted for.
using Mention = std::pair<std::uint64_t, std::int64_t>;

bool isEndOfRecording(Trail trail, std::size_t index) {
    constexpr Instant pause = microsPerSecond * 20 * 60;
    return index == 0 || index + 1 == trail.size() || trail[index].time - trail[index - 1].time > pause ||
           trail[index + 1].time - trail[index].time > pause;
}

void listMentions(Trail trail, const Aspect& aspect, std::vector<Mention>& mentions) {
    using enum Aspect::Of;
    const CellGrid grid(std::max(aspect.cellMetres, 1.0));
    const auto mention = [&](std::int64_t cell, std::int64_t detail, std::int64_t occasion) {
        const Mention fresh{Dice{cell, detail}.next(), occasion};
        if (mentions.empty() || mentions.back() != fresh)
            mentions.push_back(fresh);
    };
    std::int64_t previous = 0;
    for (std::size_t index = 0; index < trail.size(); ++index) {
        const Sighting& sighting = trail[index];
        if (aspect.of == End && !isEndOfRecording(trail, index))
            continue;
        const auto cell = std::int64_t(aspect.cellMetres > 0 ? grid.cellAt(sighting.position) : 0);
        if (aspect.of == Move) {
            if (index > 0 && cell != previous && sighting.time - trail[index - 1].end() < microsPerDay / 2)
                mention(cell, previous, sighting.day());
            previous = cell;
        } else if (aspect.of == Hour || aspect.of == Date) {
            const Instant step = Instant{aspect.stepHours} * secondsPerHour * microsPerSecond;
            const Instant last = sighting.wallTime() + sighting.lastsSeconds * microsPerSecond;
            for (Instant at = floorDivide(sighting.wallTime(), step) * step; at <= last; at += step)
                mention(cell, aspect.of == Date ? at : 2 * secondOfDay(at) + (weekdayOf(at) >= 5), sighting.day());
        } else {
            mention(cell, 0, aspect.of == Record ? std::int64_t(index) : sighting.day());
        }
    }
    sortUnique(mentions);
}

/// Leaves each term's count in its `share`. Returns, by term, how many people of each side have it.
std::vector<std::array<std::uint32_t, 2>> countTerms(const Sides& sides, Profiles& profiles, const Progress& progress) {
    boost::unordered_flat_map<std::uint64_t, std::uint32_t> ids;
    std::vector<std::array<std::uint32_t, 2>> holders;
    std::vector<Mention> mentions;
    for (const int side : {0, 1})
        for (std::size_t person = 0; person < sides[side].size(); ++person) {
            progress.check();
            mentions.clear();
            listMentions(sides[side][person], profiles.aspect, mentions);
            std::vector<Term>& terms = profiles.terms[side].items;
            for (std::size_t index = 0; index < mentions.size(); ++index) {
                if (index == 0 || mentions[index].first != mentions[index - 1].first) {
                    terms.emplace_back(ids.try_emplace(mentions[index].first, ids.size()).first->second);
                    holders.resize(ids.size());
                    ++holders[terms.back().id][side];
                }
                ++terms.back().share;
            }
            profiles.terms[side].closeList();
        }
    return holders;
}

Profiles profilesUnder(const Sides& sides, const Aspect& aspect, const Progress& progress) {
    Profiles profiles{aspect};
    const auto holders = countTerms(sides, profiles, progress);
    std::vector<std::uint32_t> keptIds;
    for (const auto& [first, second] : holders)
        keptIds.push_back(first > 0 && second > 0 ? std::uint32_t(profiles.vocabulary++) : UINT32_MAX);
    const auto people = float(sides[0].size() + sides[1].size());
    for (Ragged<Term>& counted : profiles.terms) {
        Ragged<Term> kept;
        for (std::size_t person = 0; person < counted.size(); ++person) {
            float total = 0;
            float square = 0;
            for (Term& term : counted[person]) {
                term.rarity = std::log((1 + people) / float(1 + holders[term.id][0] + holders[term.id][1]));
                term.weight = (1 + std::log(term.share)) * (1 + term.rarity);
                total += term.share;
                square += term.weight * term.weight;
            }
            for (const Term& term : counted[person])
                if (keptIds[term.id] != UINT32_MAX)
                    kept.items.emplace_back(keptIds[term.id], term.weight / std::sqrt(square), term.share / total,
                                            term.rarity);
            kept.closeList();
            std::ranges::sort(kept[person], {}, &Term::id);
        }
        kept.items.shrink_to_fit();
        counted = std::move(kept);
    }
    return profiles;
}

} // namespace

std::vector<Profiles> buildProfiles(const Sides& sides, std::span<const Aspect> aspects, const Progress& progress) {
    std::vector<Profiles> all(aspects.size());
    forEachIndex(aspects.size(), 1, progress,
                 [&](std::size_t index) { all[index] = profilesUnder(sides, aspects[index], progress); });
    return all;
}

ProfileOverlap overlapOf(const Profiles& profiles, std::size_t a, std::size_t b) {
    const std::span<const Term> first = profiles.terms[0][a];
    const std::span<const Term> second = profiles.terms[1][b];
    ProfileOverlap overlap;
    std::array<float, 2> shares{};
    for (std::size_t left = 0, right = 0; left < first.size() && right < second.size();) {
        const Term& own = first[left];
        const Term& other = second[right];
        if (own.id == other.id) {
            overlap.cosine += own.weight * other.weight;
            overlap.rarity += own.rarity;
            const float boost = std::exp(own.rarity);
            overlap.surprise +=
                own.share * std::log(1 + other.share * boost) + other.share * std::log(1 + own.share * boost);
            ++overlap.terms;
            shares[0] += own.share;
            shares[1] += other.share;
        }
        left += own.id <= other.id;
        right += other.id <= own.id;
    }
    overlap.contained = std::max(shares[0], shares[1]);
    return overlap;
}

} // namespace wayglass
