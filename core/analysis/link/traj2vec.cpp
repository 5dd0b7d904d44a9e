#include "core/analysis/link/traj2vec.h"

#include "core/analysis/link/cell_grid.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace wayglass {

namespace {

Corpus sampleSet(const Sides& sides, const LinkSettings& settings, bool cutsAtGaps, bool cutsAtJumps,
                 const Progress& progress) {
    constexpr Instant lingering = microsPerSecond * 30 * 60;
    const CellGrid grid(settings.cellMetres);
    const auto longestGap = Instant(settings.gapHours * secondsPerHour * microsPerSecond);
    boost::unordered_flat_map<CellGrid::Cell, std::uint32_t> words;
    Corpus corpus;
    for (const Trails& trails : sides)
        for (std::size_t person = 0; person < trails.size(); ++person, ++corpus.documents) {
            progress.check();
            const Trail trail = trails[person];
            for (std::size_t index = 0; index < trail.size(); ++index) {
                const Sighting& here = trail[index];
                const std::uint32_t word = words.try_emplace(grid.cellAt(here.position), words.size()).first->second;
                Ragged<std::uint32_t>& sequences = corpus.sequences;
                // Fixes within one cell are one visit to it.
                if (sequences.items.size() == sequences.offsets.back() || sequences.items.back() != word ||
                    here.time - trail[index - 1].end() > lingering)
                    sequences.items.push_back(word);
                if (index + 1 == trail.size() || (cutsAtGaps && trail[index + 1].time - here.end() > longestGap) ||
                    (cutsAtJumps && distanceMetres(here.position, trail[index + 1].position) > settings.jumpMetres)) {
                    sequences.closeList();
                    corpus.documentOf.push_back(std::uint32_t(corpus.documents));
                }
            }
        }
    corpus.words = words.size();
    return corpus;
}

} // namespace

std::vector<Corpus> traj2vecSamples(const Sides& sides, const LinkSettings& settings, const Progress& progress) {
    constexpr std::array<std::string_view, 7> lettersOf{"ABC", "AB", "AC", "BC", "A", "B", "C"};
    const std::string_view letters = lettersOf[int(settings.sampleSets)];
    std::vector<Corpus> corpora(letters.size());
    forEachIndex(letters.size(), 1, progress, [&](std::size_t set) {
        corpora[set] = sampleSet(sides, settings, letters[set] != 'B', letters[set] != 'A', progress);
    });
    return corpora;
}

Ragged<float> traj2vecVectors(const Sides& sides, const LinkSettings& settings, const Progress& progress) {
    const auto sets = trainParagraphVectors(traj2vecSamples(sides, settings, progress.part(0, 0.05)), settings.vectors,
                                            settings.seed, progress.part(0.05, 1));
    const std::size_t dimensions = settings.vectors.dimensions;
    Ragged<float> vectors;
    for (std::size_t person = 0; person < sides[0].size() + sides[1].size(); ++person) {
        for (const std::vector<float>& set : sets)
            std::ranges::copy(std::span(set).subspan(person * dimensions, dimensions),
                              std::back_inserter(vectors.items));
        vectors.closeList();
        const std::span<float> joined = vectors[person];
        const float length = std::sqrt(std::inner_product(joined.begin(), joined.end(), joined.begin(), 0.0F));
        for (float& value : joined)
            value = std::isnormal(length) ? value / length : 0;
    }
    return vectors;
}

} // namespace wayglass
