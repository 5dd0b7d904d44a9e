#include "widgets/views/link/link_table_specs.h"

#include "core/analysis/link/link_settings.h"
#include "core/base/tr.h"
#include "core/tasks/link_review.h"
#include "core/views/link/link_result.h"
#include "core/views/link/link_threshold.h"
#include "widgets/views/link/link_wording.h"

namespace wayglass {

namespace {

const TableType matchesType{.schema = &linkSchema.matches,
                            .derive = matchesAtThreshold,
                            .follows = followsPeople,
                            .readsPageState = true,
                            .needsTables = false};
const TableType scoresType{
    .schema = &linkSchema.scores, .derive = scoresAtThreshold, .readsPageState = true, .needsTables = false};
const TableType riskType{
    .schema = &linkSchema.risk, .derive = riskAtThreshold, .readsPageState = true, .needsTables = false};
const TableType reviewedType{
    .schema = &reviewedPairsTable, .derive = reviewedAtThreshold, .follows = followsPeople, .readsPageState = true};
const TableType evidenceType{.schema = &evidenceTable, .derive = selectedEvidence, .follows = followsPeople};

QString asConfidence(const Column& column, Row row) {
    return confidenceText(column.reals[row]);
}

QString asScore(const Column& column, Row row) {
    return column.isMissing(row) ? QString() : QString::number(column.reals[row], 'f', 3);
}

QString asDecision(const Column& column, Row row) {
    const std::optional<Decision> decision = reviewedPairsTable.decision.at(column, row);
    if (decision == Decision::Confirmed)
        return Tr::tr("Confirmed");
    return decision == Decision::Rejected ? Tr::tr("Rejected") : QString();
}

QString asLinkMethod(const Column& column, Row row) {
    const std::vector<Choice> methods = linkMethods();
    const auto found = std::ranges::find(methods, column.label(row), &Choice::id);
    return found == methods.end() ? column.label(row) : found->title;
}

/// Lets a click select the pair of a row.
TableSpec selectingPairs(TableSpec spec, const LinkedPeopleTable& schema) {
    const auto pairAt = [&schema](const Table& table, Row row) {
        return QStringList{table[schema.a].label(row), table[schema.b].label(row)};
    };
    spec.select = [pairAt](const Table& table, Row row, Focus& focus) { focus.people = pairAt(table, row); };
    spec.isSelected = [pairAt](const Table& table, Row row, const Focus& focus) {
        return focus.people == pairAt(table, row);
    };
    return spec;
}

} // namespace

std::vector<TableType> linkTableTypes() {
    return {matchesType, scoresType, riskType, reviewedType, evidenceType};
}

TableSpec matchesSpec() {
    const auto& schema = reviewedPairsTable;
    const TableSpec spec{.type = reviewedType,
                         .title = Tr::tr("Matches"),
                         .columns = {{schema.a, Tr::tr("Person")},
                                     {schema.b, Tr::tr("Counterpart")},
                                     {schema.confidence, Tr::tr("Confidence"), asConfidence},
                                     {schema.decision, Tr::tr("Decision"), asDecision}},
                         .listsEverybody = true};
    return selectingPairs(spec, schema);
}

TableSpec candidatesSpec() {
    const auto& schema = evidenceTable;
    const TableSpec spec{.type = evidenceType,
                         .title = Tr::tr("Evidence"),
                         .columns = {{schema.b, Tr::tr("Counterpart")},
                                     {schema.score, Tr::tr("Confidence"), asConfidence},
                                     {schema.sharedPlaces, Tr::tr("Shared places")},
                                     {schema.coincidences, Tr::tr("Coincidences")},
                                     {schema.conflicts, Tr::tr("Impossible travel")},
                                     {schema.placeLikeness, Tr::tr("Places alike"), percentCell},
                                     {schema.hourLikeness, Tr::tr("Hours alike"), percentCell},
                                     {schema.orderLikeness, Tr::tr("Order alike"), percentCell}}};
    return selectingPairs(spec, schema);
}

TableSpec linkScoresSpec() {
    const auto& schema = linkSchema.scores;
    return {.type = scoresType,
            .title = Tr::tr("Scores"),
            .columns = {{schema.method, Tr::tr("Method"), asLinkMethod},
                        {schema.matches, Tr::tr("Matches")},
                        {schema.precision, Tr::tr("Precision"), asScore},
                        {schema.recall, Tr::tr("Recall"), asScore},
                        {schema.f, Tr::tr("F"), asScore},
                        {schema.top1, Tr::tr("Top %1").arg(1), asScore},
                        {schema.top5, Tr::tr("Top %1").arg(5), asScore},
                        {schema.top10, Tr::tr("Top %1").arg(10), asScore}}};
}

TableSpec riskSpec() {
    const auto& schema = linkSchema.risk;
    const auto asCellSize = [](const Column& column, Row row) { return cellSizeText(column.integers[row]); };
    const auto asTimeStep = [](const Column& column, Row row) { return timeStepText(column.integers[row]); };
    return {.type = riskType,
            .title = Tr::tr("Risk table"),
            .columns = {{schema.cellMetres, Tr::tr("Cell size"), asCellSize},
                        {schema.stepHours, Tr::tr("Time"), asTimeStep},
                        {schema.recognised, Tr::tr("Recognised")},
                        {schema.shareRecognised, Tr::tr("Share recognised"), percentCell},
                        {schema.shareRankedFirst, Tr::tr("Share ranked first"), percentCell}}};
}

} // namespace wayglass
