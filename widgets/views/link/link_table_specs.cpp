#include "widgets/views/link/link_table_specs.h"

#include "core/analysis/link/link_settings.h"
#include "core/base/tr.h"
#include "core/model/rows.h"
#include "core/tasks/link_review.h"
#include "widgets/views/link/link_result.h"
#include "widgets/views/link/link_views.h"

namespace wayglass {

namespace {

QString asConfidence(const Column& column, Row row) {
    return confidenceText(column.reals[row]);
}

QString asScore(const Column& column, Row row) {
    return column.isMissing(row) ? QString() : QString::number(column.reals[row], 'f', 3);
}

QStringList pairAt(const Table& table, Row row) {
    return {table["a"].label(row), table["b"].label(row)};
}

void selectPair(const Table& table, Row row, Focus& focus) {
    focus.people = pairAt(table, row);
}

bool isPairSelected(const Table& table, Row row, const Focus& focus) {
    return focus.people == pairAt(table, row);
}

} // namespace

TableSpec matchesSpec(const std::shared_ptr<const std::atomic<double>>& threshold) {
    const auto decision = [](const Column& column, Row row) {
        return QStringList{{}, Tr::tr("Confirmed"), Tr::tr("Rejected")}.at(column.codes[row]);
    };
    return {.table = "reviewed",
            .title = Tr::tr("Matches"),
            .columns = {{"a", Tr::tr("Person")},
                        {"b", Tr::tr("Counterpart")},
                        {"confidence", Tr::tr("Confidence"), asConfidence},
                        {"decision", Tr::tr("Decision"), decision}},
            .select = selectPair,
            .isSelected = isPairSelected,
            .compute = [threshold](const Library& library, const EntryInfo& info, const Selection&, const Progress&) {
                return LinkReview(library.project()).reviewedPairs(*library.load(info), *threshold);
            }};
}

TableSpec candidatesSpec() {
    return {.table = "candidates",
            .title = Tr::tr("Evidence"),
            .columns = {{"b", Tr::tr("Counterpart")},
                        {"score", Tr::tr("Confidence"), asConfidence},
                        {"shared_places", Tr::tr("Shared places")},
                        {"coincidences", Tr::tr("Coincidences")},
                        {"conflicts", Tr::tr("Impossible travel")},
                        {"place_likeness", Tr::tr("Places alike"), percentCell},

                        {"hour_likeness", Tr::tr("Hours alike"), percentCell},
                        {"order_likeness", Tr::tr("Order alike"), percentCell}},
            .focusedPeople = 1,
            .select = selectPair,
            .isSelected = isPairSelected,
            .compute = [](const Library& library, const EntryInfo& info, const Selection& selection, const Progress&) {
                const auto result = LinkResult::of(library, info);
                return takeRows(result->candidates(), result->candidatesOf(selection.people.value(0)));
            }};
}

TableSpec linkScoresSpec() {
    const auto method = [](const Column& column, Row row) {
        const std::vector<Choice> methods = linkMethods();
        const auto found = std::ranges::find(methods, column.label(row), &Choice::id);
        return found == methods.end() ? column.label(row) : found->title;
    };
    return {.table = "scores",
            .title = Tr::tr("Scores"),
            .columns = {{"method", Tr::tr("Method"), method},
                        {"matches", Tr::tr("Matches")},
                        {"precision", Tr::tr("Precision"), asScore},
                        {"recall", Tr::tr("Recall"), asScore},
                        {"f", Tr::tr("F"), asScore},
                        {"top_1", Tr::tr("Top %1").arg(1), asScore},
                        {"top_5", Tr::tr("Top %1").arg(5), asScore},
                        {"top_10", Tr::tr("Top %1").arg(10), asScore}}};
}

TableSpec riskSpec() {
    return {.table = "risk",
            .title = Tr::tr("Risk table"),
            .columns = {{"cell_m", Tr::tr("Cell size"),
                         [](const Column& column, Row row) { return cellSizeText(column.integers[row]); }},
                        {"time_step_h", Tr::tr("Time"),
                         [](const Column& column, Row row) { return timeStepText(column.integers[row]); }},
                        {"recognised", Tr::tr("Recognised")},
                        {"share_recognised", Tr::tr("Share recognised"), percentCell},
                        {"share_ranked_first", Tr::tr("Share ranked first"), percentCell}}};
}

} // namespace wayglass
