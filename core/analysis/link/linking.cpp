#include "core/analysis/link/linking.h"

#include "core/analysis/link/connected_trails.h"
#include "core/analysis/link/learned_links.h"
#include "core/analysis/link/shortlist.h"
#include "core/analysis/link/traj2vec.h"
#include "core/base/dice.h"
#include "core/base/tr.h"

namespace wayglass {

namespace {

/// Up to a few million pairs, each is scored whose two people have a region in common; beyond that, a shortlist.
template <class Similarity>
Options scorePairs(const Sides& sides, const LinkSettings& settings, const Progress& progress,
                   const Similarity& similarity) {
    using enum Aspect::Of;
    const bool scoresAll = sides[0].size() * sides[1].size() <= 4'000'000;
    const std::vector<Aspect> aspects =
        scoresAll ? std::vector<Aspect>{{Cell, 200'000}}
                  : std::vector<Aspect>{{Record, settings.cellMetres}, {Cell, 10 * settings.cellMetres}};
    const std::vector<Profiles> profiles = buildProfiles(sides, aspects, progress.part(0, 0.1));
    const Options listed =
        scoresAll ? Options() : shortlistPairs(profiles, settings.shortlist, progress.part(0.1, 0.4));
    return buildLists<Option>(sides[0].size(), 4, progress.part(0.4, 1, Tr::tr("Comparing people")), [&] {
        return [&](std::size_t a, std::vector<Option>& kept) {
            std::vector<Option> scored;
            for (std::size_t index = 0; index < (scoresAll ? sides[1].size() : listed[a].size()); ++index) {
                const std::uint32_t b = scoresAll ? std::uint32_t(index) : listed[a][index].other;
                if (!scoresAll || overlapOf(profiles.front(), a, b).terms > 0)
                    if (const double score = similarity(a, b); score > 0)
                        scored.emplace_back(b, std::min(score, 1.0));
            }
            keepBest(scored, std::max(2 * settings.shortlist, settings.candidates));
            kept.insert(kept.end(), scored.begin(), scored.end());
        };
    });
}

Options scoresBy(LinkMethod method, const Sides& sides, const LinkSettings& settings, const Progress& progress) {
    if (method == LinkMethod::Learned)
        return learnedScores(sides, settings, progress);
    if (method == LinkMethod::CdTraj2vec) {
        const Ragged<float> vectors =
            traj2vecVectors(sides, settings, progress.part(0, 0.8, Tr::tr("Training trajectory vectors")));
        return scorePairs(sides, settings, progress.part(0.8, 1), [&](std::size_t a, std::size_t b) {
            return std::transform_reduce(vectors[a].begin(), vectors[a].end(), vectors[sides[0].size() + b].begin(),
                                         0.0F);
        });
    }
    if (method == LinkMethod::TfIdf) {
        const std::vector<Profiles> cells =
            buildProfiles(sides, std::array{Aspect{Aspect::Of::Record, settings.cellMetres}}, progress.part(0, 0.2));
        return scorePairs(sides, settings, progress.part(0.2, 1),
                          [&](std::size_t a, std::size_t b) { return overlapOf(cells.front(), a, b).cosine; });
    }
    const ConnectedTrails trails(sides, settings.cellMetres, settings.bctMetres, progress.part(0, 0.1));
    return scorePairs(sides, settings, progress.part(0.1, 1),
                      [&](std::size_t a, std::size_t b) { return trails.similarity(a, b); });
}

} // namespace

Linking linkSides(const Sides& sides, LinkMethod method, const LinkSettings& settings, const Progress& progress) {
    const Options scores = scoresBy(method, sides, settings, progress.part(0, 0.98));
    const std::vector<std::uint32_t> partners = assignPairs(scores, sides[1].size(), progress.part(0.98, 1));
    Linking linking{method};
    for (std::uint32_t a = 0; a < scores.size(); ++a) {
        std::vector<Option> best(scores[a].begin(), scores[a].end());
        keepBest(best, best.size());
        for (std::size_t rank = 0; rank < best.size(); ++rank) {
            const bool isPartner = best[rank].other == partners[a];
            if (isPartner)
                linking.pairs.emplace_back(a, partners[a], best[rank].score);
            if (isPartner || rank < std::size_t(settings.candidates))
                linking.candidates.items.push_back(best[rank]);
        }
        linking.candidates.closeList();
    }
    // Equal confidences in order of id would give away the order of the ids behind the pseudonyms.
    std::ranges::stable_sort(linking.pairs, std::greater(), [&](const LinkedPair& pair) {
        return std::pair(pair.confidence, Dice{sides[0][pair.a].front().time, sides[1][pair.b].back().time}.next());
    });
    linking.accepted = std::ranges::count_if(
        linking.pairs, [&](const LinkedPair& pair) { return pair.confidence >= settings.thresholdFor(method); });
    return linking;
}

} // namespace wayglass
