#include "core/analysis/ties/tie_ranking.h"

namespace wayglass {

namespace {

/// Two rounds let a thinly observed person be drawn to their group, and then to the rest of it.
constexpr int overlapRounds = 2;
/// Links this doubtful are not followed to common companions.
constexpr float leastFollowedConfidence = 0.02F;

/// A candidate tie from one person's side.
struct Link {
    Code other = noCode;
    double score = 0;
    std::span<const Encounter> encounters;
};

/// A value for each person, of which few are in use at a time.
template <class T>
class SparseSlots {
public:
    explicit SparseSlots(std::size_t people) : m_positions(people, noCode) {}

    T& operator[](Code person) {
        if (m_positions[person] == noCode) {
            m_positions[person] = Code(used.size());
            used.emplace_back(person, T{});
        }
        return used[m_positions[person]].second;
    }

    void clear() {
        for (const auto& [person, value] : used)
            m_positions[person] = noCode;
        used.clear();
    }

    std::vector<std::pair<Code, T>> used;

private:
    std::vector<Code> m_positions;
};

/// Keeps the `count` best of the links from `first` on, in order of the other person.
void keepStrongest(std::vector<Link>& links, std::size_t first, std::size_t count) {
    if (links.size() - first > count) {
        std::ranges::nth_element(links.begin() + first, links.begin() + first + count, links.end(), {},
                                 [](const Link& link) { return std::pair(-link.score, link.other); });
        links.resize(first + count);
    }
    std::ranges::sort(links.begin() + first, links.end(), {}, &Link::other);
}

void addTo(PairTally& tally, const Encounter& encounter) {
    (encounter.isApart ? tally.apart : tally.together) += encounter.weight;
    if (encounter.isApart)
        return;
    tally.lastDay = encounter.day;
    tally.lastSite = encounter.site;
}

PairTally tallyOf(std::span<const Encounter> encounters) {
    PairTally tally;
    for (const Encounter& encounter : encounters)
        addTo(tally, encounter);
    return tally;
}

int daysInCompany(std::span<const Encounter> encounters) {
    int days = 0;
    for (int last = -1; const Encounter& encounter : encounters)
        days += encounter.isCompany() && std::exchange(last, encounter.day) != encounter.day;
    return days;
}

std::size_t batchFor(std::size_t people) {
    return people / 256 + 1;
}

/// Each person's encounters with their strongest partners, by partner.
Ragged<Encounter> gatherEncounters(const Evidence& evidence, std::size_t people, std::size_t partners,
                                   const Progress& progress) {
    const Evidence::Rules rules = evidence.rules();
    return buildLists<Encounter>(people, batchFor(people), progress, [&] {
        return
            [&, tallies = SparseSlots<PairTally>(people), all = std::vector<Encounter>(), links = std::vector<Link>(),
             isKept = std::vector<std::uint8_t>(people)](std::size_t person, std::vector<Encounter>& kept) mutable {
                progress.check();
                all.clear();
                tallies.clear();
                links.clear();
                evidence.appendEncounters(Code(person), all);
                for (Encounter& encounter : all) {
                    PairTally& tally = tallies[encounter.other];
                    if (!encounter.isApart)
                        encounter.weight *= (tally.lastDay == encounter.day ? rules.sameDay : 1) *
                                            (tally.lastSite == encounter.site ? rules.samePlace : 1);
                    addTo(tally, encounter);
                }
                for (const auto& [other, tally] : tallies.used)
                    links.emplace_back(other, evidence.score(Code(person), other, tally));
                keepStrongest(links, 0, partners);
                for (const Link& link : links)
                    isKept[link.other] = 1;
                const auto first = std::ptrdiff_t(kept.size());
                std::ranges::copy_if(all, std::back_inserter(kept),
                                     [&](const Encounter& encounter) { return isKept[encounter.other]; });
                std::ranges::stable_sort(kept.begin() + first, kept.end(), {}, &Encounter::other);
                for (const Link& link : links)
                    isKept[link.other] = 0;
            };
    });
}

/// Gives each link to both its people. Where both had it, both take the lower-numbered person's.
Ragged<Link> mutual(const Ragged<Link>& links, const Progress& progress) {
    std::vector<Code> owners;
    for (Code person = 0; person < links.size(); ++person)
        owners.insert(owners.end(), links[person].size(), person);
    const Ragged<std::uint32_t> incoming =
        groupIndices(owners.size(), links.size(), [&](std::size_t link) { return links.items[link].other; });
    return buildLists<Link>(links.size(), batchFor(links.size()), progress, [&] {
        return [&](std::size_t person, std::vector<Link>& both) {
            auto own = links[person].begin();
            for (const std::uint32_t index : incoming[person]) {
                Link theirs = links.items[index];
                theirs.other = owners[index];
                while (own != links[person].end() && own->other < theirs.other)
                    both.push_back(*own++);
                const bool isShared = own != links[person].end() && own->other == theirs.other;
                both.push_back(isShared && person < theirs.other ? *own : theirs);
                own += isShared ? 1 : 0;
            }
            both.insert(both.end(), own, links[person].end());
        };
    });
}

Ragged<Link> directLinks(const Evidence& evidence, const Ragged<Encounter>& store, const Progress& progress) {
    return buildLists<Link>(store.size(), batchFor(store.size()), progress, [&] {
        return [&](std::size_t person, std::vector<Link>& links) {
            for (std::span<const Encounter> rest = store[person]; !rest.empty();
                 rest = rest.subspan(links.back().encounters.size())) {
                const std::span<const Encounter> shared(
                    rest.begin(), std::ranges::upper_bound(rest, rest.front().other, {}, &Encounter::other));
                links.emplace_back(rest.front().other,
                                   evidence.score(Code(person), rest.front().other, tallyOf(shared)), shared);
            }
        };
    });
}

/// Scores the direct links again, and pairs that have none, by the overlap of their companions under `current`.
Ragged<Link> addOverlap(const Evidence& evidence, const Ragged<Link>& direct, const Ragged<Link>& current,
                        std::size_t candidates, const Progress& progress) {
    Ragged<std::pair<Code, float>> likely;
    std::vector<double> degrees(current.size());
    for (std::size_t person = 0; person < current.size(); ++person) {
        for (const Link& link : current[person]) {
            if (const auto confidence = float(evidence.confidence(link.score)); confidence >= leastFollowedConfidence) {
                likely.items.emplace_back(link.other, confidence);
                degrees[person] += confidence;
            }
        }
        likely.closeList();
        // Somebody whom thousands have written to would otherwise make thousands of pairs for each of them.
        if (const auto own = likely[person]; own.size() > 2 * candidates) {
            std::ranges::stable_sort(own, std::greater(), &std::pair<Code, float>::second);
            likely.items.resize(likely.offsets.back() -= own.size() - 2 * candidates);
        }
    }

    struct Overlap {
        double common = 0;
        double count = 0;
        double own = 0;
        const Link* link = nullptr;
    };

    return buildLists<Link>(direct.size(), batchFor(direct.size()), progress, [&] {
        return [&, overlaps = SparseSlots<Overlap>(direct.size())](std::size_t person,
                                                                   std::vector<Link>& links) mutable {
            overlaps.clear();
            for (const Link& link : direct[person])
                overlaps[link.other].link = &link;
            for (const auto& [companion, confidence] : likely[person]) {
                overlaps[companion].own = confidence;
                const double specificity = 1 / std::sqrt(degrees[companion] + 1);
                for (const auto& [other, theirs] : likely[companion]) {
                    if (other == person)
                        continue;
                    overlaps[other].common += confidence * theirs;
                    overlaps[other].count += confidence * theirs * specificity;
                }
            }
            const std::size_t first = links.size();
            for (const auto& [other, overlap] : overlaps.used) {
                Link& link = links.emplace_back(overlap.link ? *overlap.link
                                                             : Link{other, evidence.score(Code(person), other, {})});
                const double share = overlap.common / std::sqrt((degrees[person] - overlap.own + 1) *
                                                                (degrees[other] - overlap.own + 1));
                link.score = evidence.rescore(link.score, {share, overlap.count});
            }
            // Nothing speaks for these, neither an encounter nor, under this method, a common companion.
            const auto isBaseless = [&](const Link& link) {
                return link.encounters.empty() && link.score <= evidence.score(Code(person), link.other, {});
            };
            links.erase(std::remove_if(links.begin() + std::ptrdiff_t(first), links.end(), isBaseless), links.end());
            keepStrongest(links, first, candidates);
        };
    });
}

void countCommonCompanions(std::vector<Tie>& ties, std::size_t people, const Progress& progress) {
    std::vector<std::vector<Code>> companions(people);
    for (const Tie& tie : ties) {
        if (tie.areCompanions) {
            companions[tie.a].push_back(tie.b);
            companions[tie.b].push_back(tie.a);
        }
    }
    for (std::vector<Code>& own : companions)
        std::ranges::sort(own);
    forEachIndex(ties.size(), 4096, progress, [&](std::size_t index) {
        Tie& tie = ties[index];
        const auto [fewer, more] =
            std::minmax(tie.a, tie.b, [&](Code a, Code b) { return companions[a].size() < companions[b].size(); });
        tie.commonCompanions = int(std::ranges::count_if(companions[fewer], [&, more = more](Code common) {
            return std::ranges::binary_search(companions[more], common);
        }));
    });
}

} // namespace

RankedTies rankTies(const Evidence& evidence, std::size_t people, int leastDays, int candidates,
                    const Progress& progress) {
    RankedTies ranked;
    // A few more than are kept, since common companions change the order.
    ranked.store = gatherEncounters(evidence, people, candidates + candidates / 4, progress.part(0, 0.85));
    const Progress rest = progress.part(0.85, 1);
    const Ragged<Link> direct = mutual(directLinks(evidence, ranked.store, rest.part(0, 0.1)), rest.part(0.1, 0.2));
    Ragged<Link> links = direct;
    for (int round = 0; round < overlapRounds; ++round)
        links = mutual(addOverlap(evidence, direct, links, candidates, rest.part(0.2, 0.6)), rest.part(0.6, 0.7));

    for (Code person = 0; person < people; ++person) {
        rest.check();
        for (const Link& link : links[person]) {
            if (link.other < person)
                continue;
            const int days = daysInCompany(link.encounters);
            const double confidence = evidence.confidence(link.score);
            ranked.ties.push_back({person, link.other, link.score, confidence, days, 0,
                                   confidence > 0.5 && days >= leastDays, link.encounters});
        }
    }
    countCommonCompanions(ranked.ties, people, rest.part(0.7, 0.8));
    std::ranges::sort(ranked.ties, {}, [](const Tie& tie) { return std::tuple(-tie.score, tie.a, tie.b); });
    return ranked;
}

} // namespace wayglass
