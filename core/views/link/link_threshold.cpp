#include "core/views/link/link_threshold.h"

#include "core/analysis/link/link_scores.h"
#include "core/learn/confusion.h"
#include "core/model/rows.h"
#include "core/tasks/link_review.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

/// Apart from the trails, which are most of a result.
EntryPtr entryWithOnly(const TableSchema& table, const ViewInput& input) {
    const EntryInfo& info = input.entry.info;
    return input.library.derived<Entry>(info, "only " + table.name(),
                                        [&] { return input.library.loadTable(info, table); });
}

Table pairsFromThreshold(const ViewInput& input) {
    const EntryPtr stored = entryWithOnly(linkSchema.pairs, input);
    const Table& pairs = (*stored)[linkSchema.pairs];
    const std::vector<double>& confidences = pairs[linkSchema.pairs.confidence];
    const double threshold = thresholdIn(input.focus.page, input.entry.info);
    Table matches = takeRows(pairs, rowsWhere(pairs, [&](Row row) { return confidences[row] >= threshold; }));
    matches.name = linkSchema.matches.name();
    matches.schema = &linkSchema.matches;
    return matches;
}

/// For a result with known pairs.
MatchScore scoreAgainstKnown(const Table& matches, const EntryInfo& result) {
    const EnumColumn<bool> isCorrect = matches[linkSchema.matches.correct];
    const std::size_t right = rowsWhere(matches, [&](Row row) { return isCorrect[row]; }).size();
    return scoreMatches(matches.rowCount(), right, result[linkSchema.knownPairs]);
}

Table storedOrEmpty(const TableSchema& schema, const ViewInput& input) {
    if (schema.summaryIn(input.entry.info))
        return (*entryWithOnly(schema, input))[schema];
    Table empty{.name = schema.name(), .schema = &schema};
    for (const FieldBase* field : schema.fields())
        empty.add(Column{field->name(), field->type()});
    return empty;
}

Column& changeableColumn(Table& table, const FieldBase& field) {
    return *std::ranges::find(table.columns, field.name(), &Column::name);
}

} // namespace

double thresholdIn(const PageState& page, const EntryInfo& result) {
    const std::optional<int> percent = page[thresholdKey];
    return percent ? *percent / 100.0 : result[linkSchema.threshold];
}

bool isThresholdMoved(const PageState& page, const EntryInfo& result) {
    return thresholdIn(page, result) != result[linkSchema.threshold];
}

Table matchesAtThreshold(const ViewInput& input) {
    const Table matches = pairsFromThreshold(input);
    return takeRows(matches, selectedRows(input, matches));
}

Table scoresAtThreshold(const ViewInput& input) {
    const EntryInfo& info = input.entry.info;
    const auto& schema = linkSchema.scores;
    Table scores = storedOrEmpty(schema, input);
    if (scores.rowCount() == 0 || !isThresholdMoved(input.focus.page, info))
        return scores;

    const MatchScore score = scoreAgainstKnown(pairsFromThreshold(input), info);
    const QString chosen = linkMethods()[int(savedSettings(bindLink, info.parameters).method)].id;
    for (const Row row : rowsWhere(scores, [&](Row each) { return scores[schema.method].label(each) == chosen; })) {
        changeableColumn(scores, schema.matches).integers[row] = std::int64_t(score.matches);
        changeableColumn(scores, schema.precision).reals[row] = roundedMeasure(score.precision);
        changeableColumn(scores, schema.recall).reals[row] = roundedMeasure(score.recall);
        changeableColumn(scores, schema.f).reals[row] = roundedMeasure(score.f);
    }
    return scores;
}

Table riskAtThreshold(const ViewInput& input) {
    const auto& schema = linkSchema.risk;
    Table risk = storedOrEmpty(schema, input);
    if (risk.rowCount() == 0 || !isThresholdMoved(input.focus.page, input.entry.info))
        return risk;

    const MatchScore asRecorded = scoreAgainstKnown(pairsFromThreshold(input), input.entry.info);
    std::vector<std::int64_t>& recognised = changeableColumn(risk, schema.recognised).integers;
    std::ranges::fill(recognised, noInteger);
    recognised.front() = std::int64_t(asRecorded.right);
    std::vector<double>& shares = changeableColumn(risk, schema.shareRecognised).reals;
    std::ranges::fill(shares, notANumber);
    shares.front() = asRecorded.recall;
    return risk;
}

EntryInfo factsAtThreshold(const ViewInput& input) {
    EntryInfo info = input.entry.info;
    if (!isThresholdMoved(input.focus.page, info))
        return info;

    const Table matches = pairsFromThreshold(input);
    linkSchema.threshold.set(info.facts, thresholdIn(input.focus.page, info));
    linkSchema.matchCount.set(info.facts, qint64(matches.rowCount()));
    if (linkSchema.expectedWrong.isIn(info))
        linkSchema.expectedWrong.set(info.facts, expectedWrongAmong(matches[linkSchema.matches.confidence]));
    if (linkSchema.correct.isIn(info))
        linkSchema.correct.set(info.facts, qint64(scoreAgainstKnown(matches, info).right));
    info.facts.remove(linkSchema.recognisedWhenCoarsest.name());
    return info;
}

Table reviewedAtThreshold(const ViewInput& input) {
    const double threshold = thresholdIn(input.focus.page, input.entry.info);
    const Table reviewed = LinkReview(input.library.project()).reviewedPairs(input.entry, threshold);
    return takeRows(reviewed, selectedRows(input, reviewed));
}

} // namespace wayglass
