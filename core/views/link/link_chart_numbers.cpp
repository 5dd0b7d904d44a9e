#include "core/views/link/link_chart_numbers.h"

#include "core/model/rows.h"
#include "core/tasks/link_review.h"
#include "core/views/link/link_result.h"
#include "core/views/link/link_threshold.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

struct ConfidenceBin {
    int fromPercent = 0;
    PairStanding standing = PairStanding::Known;
    int pairs = 0;
    int selected = 0;
};

std::vector<PairStanding> standingsOfPairs(const ViewInput& input) {
    const Table& pairs = input.entry[linkSchema.pairs];
    std::vector<PairStanding> standings;
    if (linkSchema.pairs.correct.findIn(pairs)) {
        const EnumColumn<bool> isKnown = pairs[linkSchema.pairs.correct];
        for (Row row = 0; row < pairs.rowCount(); ++row)
            standings.push_back(isKnown[row] ? PairStanding::Known : PairStanding::NotKnown);
        return standings;
    }
    const double threshold = thresholdIn(input.focus.page, input.entry.info);
    for (const double confidence : pairs[linkSchema.pairs.confidence])
        standings.push_back(confidence < threshold ? PairStanding::BelowThreshold : PairStanding::Match);
    return standings;
}

/// The selected pair, or else everybody who is selected.
Table peopleToMark(const ViewInput& input) {
    QStringList people;
    std::vector<int> sides;
    const auto result = LinkResult::of(input.library, input.entry.info);
    if (selectsPair(input.focus) && result->candidateFor(input.focus.people) != noCode) {
        people = result->pairFor(input.focus.people);
        sides = {0, 1};
    } else if (!input.focus.people.isEmpty()) {
        const Table& everybody = input.entry[linkSchema.people];
        const EnumColumn<int> sideOf = everybody[linkSchema.people.side];
        for (const Row row : selectedRows(input, everybody)) {
            people << everybody[linkSchema.people.person].label(row);
            sides.push_back(sideOf[row]);
        }
    }
    return markedLinkPeople.make(markedLinkPeople.person.fromText(people), markedLinkPeople.side.from(sides));
}

} // namespace

std::vector<Table> confidenceNumbers(const ViewInput& input) {
    constexpr int ranges = 10;
    constexpr int percentPerRange = 100 / ranges;
    const Table& pairs = input.entry[linkSchema.pairs];
    const bool hasKnownPairs = linkSchema.pairs.correct.findIn(pairs) != nullptr;
    const PairStanding good = hasKnownPairs ? PairStanding::Known : PairStanding::Match;
    const PairStanding bad = hasKnownPairs ? PairStanding::NotKnown : PairStanding::BelowThreshold;
    std::vector<ConfidenceBin> bins;
    for (int range = 0; range < ranges; ++range)
        for (const PairStanding standing : {good, bad})
            bins.emplace_back(range * percentPerRange, standing);

    const std::vector<double>& confidences = pairs[linkSchema.pairs.confidence];
    const std::vector<PairStanding> standings = standingsOfPairs(input);
    const auto binOf = [&](Row row) -> ConfidenceBin& {
        const int range = std::clamp(int(confidences[row] * ranges), 0, ranges - 1);
        return bins[2 * range + (standings[row] == good ? 0 : 1)];
    };
    for (Row row = 0; row < pairs.rowCount(); ++row)
        ++binOf(row).pairs;
    if (!input.focus.people.isEmpty())
        for (const Row row : selectedRows(input, pairs))
            ++binOf(row).selected;

    const auto& schema = confidenceBins;
    return {schema.make(
        schema.fromPercent.from(bins, &ConfidenceBin::fromPercent),
        schema.toPercent.from(bins, [](const ConfidenceBin& bin) { return bin.fromPercent + percentPerRange; }),
        schema.standing.from(bins, &ConfidenceBin::standing), schema.pairs.from(bins, &ConfidenceBin::pairs),
        schema.selected.from(bins, &ConfidenceBin::selected))};
}

std::vector<Table> linkScoreNumbers(const ViewInput& input) {
    return {scoresAtThreshold(input)};
}

std::vector<Table> riskNumbers(const ViewInput& input) {
    return {riskAtThreshold(input)};
}

std::vector<Table> linkEmbeddingNumbers(const ViewInput& input) {
    const double threshold = thresholdIn(input.focus.page, input.entry.info);
    const Table reviewed = LinkReview(input.library.project()).reviewedPairs(input.entry, threshold);
    const EnumColumn<Decision> decisions = reviewed[reviewedPairsTable.decision];
    const std::vector<Row> joined = rowsWhere(reviewed, [&](Row row) { return decisions[row] != Decision::Rejected; });
    return {input.entry[linkSchema.people], takeRows(reviewed, joined), peopleToMark(input)};
}

} // namespace wayglass
