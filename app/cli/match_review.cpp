#include "app/cli/match_review.h"

#include "core/base/error.h"
#include "core/base/ragged.h"
#include "core/base/tr.h"
#include "core/privacy/disclosure.h"
#include "core/tasks/link_review.h"
#include "core/views/link/link_threshold.h"

namespace wayglass {

namespace {

void recordDecision(const Call& call, Project& project, const Entry& result) {
    const qsizetype decision = decisionIds().indexOf(call.required("decide"));
    if (decision < 0)
        call.refuse("decide");
    const Column& first = result[linkSchema.candidates.a];
    const Column& second = result[linkSchema.candidates.b];
    const QString a = Disclosure(project).findPerson(first.labels, call.required("a"));
    const QString b = Disclosure(project).findPerson(second.labels, call.required("b"));
    const auto isThePair = [&](Row row) { return first.label(row) == a && second.label(row) == b; };
    if (std::ranges::none_of(indicesBelow(first.size()), isThePair))
        throw Error(Tr::tr("That pair is not among the candidates of \"%1\".").arg(result.info.name));
    decideMatch(project, a, b, Decision(decision));
}

} // namespace

void declareThreshold(Call& call) {
    call.declare("threshold", "N", Tr::tr("List pairs from this confidence up, in per cent."));
}

void readThreshold(const Call& call, PageState& page) {
    if (call.has("threshold"))
        page.set(thresholdKey, call.integer("threshold", 0, 100, 0));
}

Table reviewMatches(const Call& call, Project& project, const Entry& result) {
    PageState page;
    readThreshold(call, page);
    if (call.has("a") || call.has("b") || call.has("decide"))
        recordDecision(call, project, result);
    return LinkReview(project).reviewedPairs(result, thresholdIn(page, result.info));
}

} // namespace wayglass
